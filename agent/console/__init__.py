"""The operator's console: a playground, an editor, an inbox and charts."""
