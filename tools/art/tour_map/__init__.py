"""Draws the tour's map, places, trophy, snapshot and stamp in assets/tour/. Run as `python -m tools.art.tour_map`.

The map is left clear under each place's vignette.
"""
