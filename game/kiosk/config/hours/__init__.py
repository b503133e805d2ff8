"""Opening hours: what they are, and how people write them."""
