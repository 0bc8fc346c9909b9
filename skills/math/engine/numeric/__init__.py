"""Exact and interval arithmetic on syntax trees."""
