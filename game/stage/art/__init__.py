"""From SVG sheets to pictures, and their cache."""
