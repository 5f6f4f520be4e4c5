"""Turns an .xlsx or .ods file into rows of text. It runs in a process of its own, and imports little.

A few bytes of a workbook can ask for gigabytes, and calamine then aborts the process that it runs in.
"""

TOO_LARGE = 3
"""The exit code for a workbook that is beyond the limits."""
MOST_FILLED_ROWS = 100_000
TOP_ROWS = 30
"""How many filled rows are searched for the headings."""
