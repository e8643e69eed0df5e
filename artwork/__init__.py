"""Generates the fonts, sprites and sounds in assets/. Run `python -m artwork`."""
