"""Cheese Factory on screen."""
