"""What an investigation is and what can be proved of it. Knows nothing of pages."""
