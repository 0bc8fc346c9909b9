"""Marks the parts of an argumentative essay, and suggests revisions."""
