"""The animations that the animator calls."""
