"""Where everything goes, from a description and the size of the window."""
