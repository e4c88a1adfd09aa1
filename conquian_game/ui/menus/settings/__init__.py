"""Settings, accessibility, keys and controllers."""
