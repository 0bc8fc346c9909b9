"""Reads mathematics that is put in sentences: a question on a sheet, or a message in chat."""
