"""The level text format: lines, headers, rows, the checks on them, and the writer."""
