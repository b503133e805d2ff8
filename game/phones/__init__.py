"""Hands held on phones. It knows the session and a box's choices, never a scene."""
