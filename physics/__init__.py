"""Cubes and a monster in pymunk: plain data in and out, and no screen."""
