"""Predicts how hard an exam item is, from a bank of past items."""
