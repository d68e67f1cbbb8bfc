"""Sliding puzzles, and the algorithms on them that students read."""
