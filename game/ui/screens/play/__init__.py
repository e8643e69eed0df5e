"""The screen on which a stage is played."""
