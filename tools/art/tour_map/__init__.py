"""Draws the tour's map, its six places and its trophy in assets/tour/. Run as `python -m tools.art.tour_map`.

The map is left clear under each place's vignette.
"""
