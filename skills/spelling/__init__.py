"""Spelling: look a word up, proofread a text, or clean a column of reports."""
