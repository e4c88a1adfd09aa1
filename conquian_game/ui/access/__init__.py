"""The screens that fit the game to its player: sight, speech, keys and controllers."""
