"""What hands, keys and pads can do: one control for each question."""
