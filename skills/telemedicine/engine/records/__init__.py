"""Engines that learn from a clinic's own records, and a simulated patient to score them."""
