"""What a change does to a game."""
