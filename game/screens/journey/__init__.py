"""Choosing a challenge."""
