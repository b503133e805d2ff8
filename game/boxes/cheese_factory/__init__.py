"""Cheese Factory: build machines, gather ingredients and race to make cheese."""
