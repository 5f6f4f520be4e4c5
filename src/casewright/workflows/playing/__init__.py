"""Plays a case in the terminal, and gathers the logs of playtests."""
