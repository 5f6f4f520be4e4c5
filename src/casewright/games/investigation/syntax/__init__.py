"""An investigation as it is written."""
