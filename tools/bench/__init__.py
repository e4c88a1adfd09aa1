"""The measurements whose figures are in the docs."""
