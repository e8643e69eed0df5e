"""Those who drive without hands: the enemies, and the autopilot of `simulate`."""
