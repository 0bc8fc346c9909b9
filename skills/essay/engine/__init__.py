"""Finds the parts of an argument with a saved model, and chooses tips."""
