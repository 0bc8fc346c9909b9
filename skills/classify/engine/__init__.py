"""Naive Bayes over words, and each person's corrections to it."""
