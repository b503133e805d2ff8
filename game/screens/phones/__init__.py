"""Phones, as the big screen sees them."""
