"""The rules and menus of the two games, with no display code."""
