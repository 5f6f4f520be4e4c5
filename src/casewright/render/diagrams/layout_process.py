"""Lays out each DOT source of a JSON list. Graphviz ignores Ctrl-C, so it runs in a process of its own."""

import json
import sys

if __name__ == "__main__":
    from pygraphviz import AGraph

    layouts = (json.loads(AGraph(string=source).draw(format="json0", prog="dot")) for source in json.load(sys.stdin))
    json.dump([{box["name"]: box["pos"] for box in each["objects"] if "pos" in box} for each in layouts], sys.stdout)
