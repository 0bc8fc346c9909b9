"""Trains and scores the classifier."""
