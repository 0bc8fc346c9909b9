"""The mathematics: reading, comparing, solving, diagnosing and marking. It knows nothing of chat."""
