"""The figures of the lessons. Each works out what it shows with the game's own functions."""
