"""Answers from the operator's own documents."""
