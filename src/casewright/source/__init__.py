"""From files to one tree of located values, and from that tree to a typed model. Knows no game."""
