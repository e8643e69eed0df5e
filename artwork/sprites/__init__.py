"""Pixel art at 24 pixels to a tile."""
