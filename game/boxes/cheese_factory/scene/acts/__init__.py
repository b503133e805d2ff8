"""What the animator acts out."""
