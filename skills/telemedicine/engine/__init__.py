"""The medicine: reads a patient, ranks conditions, chooses questions and judges urgency."""
