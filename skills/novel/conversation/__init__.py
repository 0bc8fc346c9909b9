"""Carries out the writer's commands."""
