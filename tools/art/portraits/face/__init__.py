"""A face, drawn from its measurements and a mood. The light comes from the left."""
