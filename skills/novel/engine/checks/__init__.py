"""The role layer: reads events out of sentences, compares them with what the writer said, and mends them."""
