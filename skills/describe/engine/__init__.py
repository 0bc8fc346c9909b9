"""Words a row by templates or by a model that copies values, and checks the result."""
