"""The table's state and logic, with no pygame and no pixels.

`step` is the one function that changes a `State`. `offers` lists what can be done in it, and `describe` what may be
seen. A `Session` runs the three for a match.
"""
