"""What the scenes of all games share."""
