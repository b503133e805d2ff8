"""What is kept on disk: versioned, and written whole or not at all."""
