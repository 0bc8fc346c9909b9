"""Trains on an item bank, and compares learners on one."""
