"""Answers emergencies and self-harm at once, whatever else is going on."""
