"""The machine: its window, keys, pads and sound."""
