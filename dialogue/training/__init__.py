"""Training that several parts share, and the interpreter's own. Nothing here is imported to serve."""
