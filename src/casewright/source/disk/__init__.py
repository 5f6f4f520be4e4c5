"""The files of a case: reading them, keeping to its folder, and replacing them."""
