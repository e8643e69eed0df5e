"""Pictures of a world: sprites, terrain, tanks and rays. Drawing changes no state."""
