"""Draws the props in assets/props/. Run as `python -m tools.art.props`.

conquian_game/ui/table/paint/places.py lists what each place is made of. Strips that repeat across the window are drawn
past their edges, so that no seam shows. `mesas` keeps to landscape and plain weaving, with no sacred imagery.
"""
