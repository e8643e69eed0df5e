"""Programs that drive a tank from outside the World, as a player does."""
