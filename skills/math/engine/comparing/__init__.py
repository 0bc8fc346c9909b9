"""Decides whether two syntax trees give the same answer."""
