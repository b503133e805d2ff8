"""Pictures, sounds, translations and components, found through `importlib.resources`."""
