"""Understanding a message: its intent and its entities."""
