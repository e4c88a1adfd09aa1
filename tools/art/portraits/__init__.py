"""Composes the SVG portraits in assets/portraits from parts. x = 0 is the middle of the box; y runs 0 to 240."""
