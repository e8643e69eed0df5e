"""The map editor's screen."""
