"""Durable state: conversations, messages, documents and files, on SQLite or PostgreSQL."""
