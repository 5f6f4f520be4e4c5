"""The game systems. Each is a folder that implements `interface.Case`."""
