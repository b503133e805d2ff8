"""The trophy room."""
