"""Reads an item, measures it, and predicts its answer rate with a fitted model."""
