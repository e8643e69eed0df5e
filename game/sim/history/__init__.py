"""A game's past: keyframes and recorded commands, from which any tick can be made again."""
