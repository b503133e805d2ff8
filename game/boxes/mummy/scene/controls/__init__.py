"""What hands do in the tomb, and the pictures that tell them what to do."""
