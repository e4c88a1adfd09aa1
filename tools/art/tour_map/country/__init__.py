"""The map: the land, what stands on it, the road and the border."""
