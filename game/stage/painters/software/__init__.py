"""The painter for computers with no graphics card, and all that it does to spare them."""
