"""Café mode: a locked table that runs all day with nobody watching it."""
