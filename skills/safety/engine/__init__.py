"""Finds emergencies and self-harm in a text. Other skills import `rules` alone."""
