"""Turns what a person writes into findings, and into facts about the patient."""
