"""Trains templates and the model, and compares designs of it."""
