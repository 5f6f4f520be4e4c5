"""The studio: a local server and a page, in which a case is written without seeing its files."""
