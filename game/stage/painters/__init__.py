"""Two ways to put a display list on the screen. Only they know what a transform costs."""
