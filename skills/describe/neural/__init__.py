"""A field-aware sequence-to-sequence model that copies values."""
