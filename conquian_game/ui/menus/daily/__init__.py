"""The daily deal's calendar and results."""
