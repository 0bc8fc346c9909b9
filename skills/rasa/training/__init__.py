"""Scores a project's examples. Training needs no step of its own: it happens at first use."""
