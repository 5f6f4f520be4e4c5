"""A mystery for people: facts and steps in words, grids, and what the browser needs to tell when it is solved."""
