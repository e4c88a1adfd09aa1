"""Draws the achievements' pictures and the title's emblems in assets/loteria/. Run as `python -m tools.art.loteria`.

The game adds each card's number and name.
"""
