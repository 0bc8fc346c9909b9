"""Turns the rows of a table into sentences whose names and numbers are checked."""
