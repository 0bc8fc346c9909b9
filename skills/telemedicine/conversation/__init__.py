"""The consultation in chat."""
