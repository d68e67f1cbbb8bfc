"""What each step of a walk or a run looks like, as plain data with no drawing in it."""
