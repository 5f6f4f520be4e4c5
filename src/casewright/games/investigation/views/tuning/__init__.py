"""What a designer tunes a case by: its balance, sweeps and playtests."""
