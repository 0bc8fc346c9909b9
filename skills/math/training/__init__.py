"""The two-stage model: similarity first, and the checker only near the threshold."""
