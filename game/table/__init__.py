"""What all games share, with no screen, clock or files."""
