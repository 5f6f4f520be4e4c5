"""A mystery for people: facts and steps in words, and what the browser needs to tell when it is solved."""
