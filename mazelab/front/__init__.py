"""The front door: checks what users pass, then calls the plain function that does the work."""
