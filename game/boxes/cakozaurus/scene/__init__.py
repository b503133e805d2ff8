"""The bakery: what is drawn, heard and touched."""
