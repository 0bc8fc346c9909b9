"""The bike shop's custom actions."""
