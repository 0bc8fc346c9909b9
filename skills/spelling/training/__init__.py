"""Learns merges from reports, and rebuilds the weights and tables that ship."""
