"""What only a café table shows."""
