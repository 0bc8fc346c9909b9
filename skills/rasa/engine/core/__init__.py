"""Deciding what to do, and doing it: the tracker, the policies and the actions."""
