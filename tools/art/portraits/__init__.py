"""Composes the SVG portraits in assets/portraits from parts. x = 0 is the middle of the box; y runs 0 to 240.

Each is a bust with six faces; to show one, take display="none" off the group `mood-NAME`. A face must be told from
the others at 48 pixels.
"""
