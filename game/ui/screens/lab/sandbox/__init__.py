"""The geometry sandbox: points to drag, and each formula filled in with their numbers."""
