"""Draws the lotería's pictures and the emblems in assets/loteria/. Run as `python -m tools.art.loteria`.

The game adds each card's number and name.
"""
