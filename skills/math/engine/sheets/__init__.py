"""Marks a class sheet in whatever layout it comes, and reports on the class."""
