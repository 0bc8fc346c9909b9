"""Sorts texts into an operator's categories, and says which words decided."""
