"""Draws the props in assets/props/. Run as `python -m tools.art.props`."""
