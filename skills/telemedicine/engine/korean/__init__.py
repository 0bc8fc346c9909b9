"""Reads Korean into a chart, from the morphemes that Kiwi finds."""
