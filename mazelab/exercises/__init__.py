"""Checking a student's function, and naming the mistake in it."""
