"""What staff have set: the file, its values, the opening hours and the PIN. No screen."""
