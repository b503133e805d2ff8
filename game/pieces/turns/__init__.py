"""Whose turn it is, made plain: the players' animals, the token and the frame."""
