"""The only owner of the window, the clock, the event queue and the mixer."""
