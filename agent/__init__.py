"""Assembles an assistant from its config, and gives it a command line."""
