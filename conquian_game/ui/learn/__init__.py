"""The lessons and the Rules screen."""
