"""The faces of the baraja española."""
