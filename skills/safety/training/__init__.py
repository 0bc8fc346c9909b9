"""Rebuilds the weights of the screen and the detector."""
