"""The machine with every "not", price and limit relaxed, so that holding more never hurts.

Whatever is impossible here is impossible in the machine. Where nothing had to be relaxed, the two are the same.
"""
