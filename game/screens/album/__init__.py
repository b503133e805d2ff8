"""Stickers, and the hats and outfits that they bring."""
