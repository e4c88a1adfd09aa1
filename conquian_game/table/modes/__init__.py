"""The ways to sit at the table. Each is a value that meets `state.Mode`."""
