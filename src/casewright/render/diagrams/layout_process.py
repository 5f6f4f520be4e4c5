"""Lays out the DOT on stdin, and writes JSON to stdout. Graphviz ignores Ctrl-C, so it gets a process of its own."""

import sys

if __name__ == "__main__":
    from pygraphviz import AGraph

    sys.stdout.buffer.write(AGraph(string=sys.stdin.read()).draw(format="json0", prog="dot"))
