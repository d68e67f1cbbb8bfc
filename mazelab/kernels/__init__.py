"""Loops over flat arrays of numbers, for big inputs. Each runs as it is, or compiled by numba.

They are written for speed. The readable versions are elsewhere, and tests hold the two equal.
"""
