"""Moved."""

from game.sim.systems.senses import LINE_OF_FIRE, field_of_view, visible_enemies

__all__ = ["LINE_OF_FIRE", "field_of_view", "visible_enemies"]
