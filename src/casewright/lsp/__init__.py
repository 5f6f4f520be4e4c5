"""The language server: a front end for those who write in their own editor."""
