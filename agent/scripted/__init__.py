"""Conversations scripted in YAML, run as tests."""
