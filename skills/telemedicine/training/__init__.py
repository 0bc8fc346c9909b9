"""Tunes the shipped reader, and fits engines to an operator's records."""
