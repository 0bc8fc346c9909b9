"""From what people write to syntax trees, and back."""
