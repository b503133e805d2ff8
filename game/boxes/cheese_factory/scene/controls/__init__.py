"""What hands do."""
