"""Runs Rasa projects, whose YAML is also the way to write a skill without code."""
