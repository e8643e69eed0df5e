"""The rules of the game: functions over a WorldState, which `World.step` calls in order."""
