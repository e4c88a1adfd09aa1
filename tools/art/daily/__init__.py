"""Draws the daily deal's medals and a scene for each month in assets/daily/. Run as `python -m tools.art.daily`.

A scene is uncovered a day at a time, so every part of it should have something to find.
"""
