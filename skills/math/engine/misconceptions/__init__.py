"""Names the faulty rule that leads to a wrong answer."""
