"""The one reader of the TOML files that people type: components, and a café's settings."""
