"""The recorder: runs any function, and keeps what happened at each step."""
