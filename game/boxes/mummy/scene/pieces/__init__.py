"""The things in the tomb. They know how to look and move, and nothing of whose turn it is."""
