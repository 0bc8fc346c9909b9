"""Turns a message into typed commands, or says that it is unsure. `interpreter.py` is the way in."""
