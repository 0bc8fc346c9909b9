"""Trains and scores a model of either kind."""
