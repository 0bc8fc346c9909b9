"""Trains the role labeller and the language model."""
