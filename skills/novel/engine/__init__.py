"""Writes, checks and keeps stories."""
