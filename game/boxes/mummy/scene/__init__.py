"""What is drawn: the tomb and everyone in it."""
