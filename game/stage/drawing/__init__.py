"""What a frame is made of, whoever paints it."""
