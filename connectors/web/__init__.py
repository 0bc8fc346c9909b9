"""The chat page, the embeddable widget, and the routes that they use."""
