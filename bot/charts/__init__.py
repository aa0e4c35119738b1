"""Charts as PNG files. `specs` says what to draw, `draw` draws it, and `painter` does so off the event loop."""
