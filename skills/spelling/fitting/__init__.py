"""Rebuilds the tables and weights in `skills/spelling/data`. Nothing here runs in an assistant."""
