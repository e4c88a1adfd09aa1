"""The kinds of play at the table. Each is a value that implements `state.Mode`."""
