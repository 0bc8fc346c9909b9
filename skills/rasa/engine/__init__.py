"""Reads, checks, tests and runs a Rasa project, or calls a Rasa server."""
