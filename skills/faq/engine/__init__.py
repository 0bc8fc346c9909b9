"""Reads the operator's documents, ranks their sections, and judges whether the best one answers."""
