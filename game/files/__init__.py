"""Levels, tunings and saves, to and from disk."""
