"""Pointers, keys and pads, and the widgets that they act on."""
