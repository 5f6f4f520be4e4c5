"""The commands under "Start": init, build and watch."""
