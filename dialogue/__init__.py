"""The contracts that skills and connectors share, and the manager that joins them."""
