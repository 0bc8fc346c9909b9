"""Finds and corrects mistakes in words, texts and documents."""
