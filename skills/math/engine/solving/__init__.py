"""Solves school problems a step at a time. No step is shown until the checker has verified it."""
