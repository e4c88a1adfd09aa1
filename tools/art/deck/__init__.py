"""Composes the SVG cards in assets/cards from parts. See docs/art.md."""
