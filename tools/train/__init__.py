"""What is learnt from play: Expert's weights, and the puzzles."""
