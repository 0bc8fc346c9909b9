"""A writing room: the writer says what happens next, and a language model tells it as prose."""
