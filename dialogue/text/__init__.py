"""Readers of plain text that every skill may use."""
