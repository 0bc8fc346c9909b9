"""A consultation that asks few questions, names the likely conditions and says how soon to seek care."""
