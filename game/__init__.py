"""Linecast Tanks: a tank game whose collision you can see and change."""

__version__ = "1.0.0"
