"""An open case: its files, its model, its findings and its edits."""
