"""Draws the patio's props in assets/props/. Run as `python -m tools.props`."""
