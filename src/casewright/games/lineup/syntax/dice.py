"""The letters that a shot is written in."""

DICE = {"C": "camera", "L": "light", "S": "sound", "A": "actor", "D": "art department", "V": "visual effects"}
CAMERA, EMPTY = "C", "."
