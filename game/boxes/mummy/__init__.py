"""Kokosnuss and the Mummy’s Secret: a game of memory and daring, won or lost together."""
