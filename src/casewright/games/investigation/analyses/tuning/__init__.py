"""What a model player's games say: odds, balance and sweeps."""
