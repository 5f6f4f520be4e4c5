"""The studio: a local server and a page, in which a case is written without seeing its files.

The page is `static/`: plain modules, typed in comments, with no build step. Its forms come from the models, so a new
field shows up by itself, and a game's `views/forms.py` gives it a writer's label. `npm run bundle` packs the libraries
into `static/vendor/`, beside their licences.
"""
