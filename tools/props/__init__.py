"""Draws the props in assets/props/. Run as `python -m tools.props`."""
