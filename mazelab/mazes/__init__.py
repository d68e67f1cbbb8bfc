"""Mazes, and the algorithms on them that students read."""
