"""The controls of the lab and the editor. This alone imports pygame_gui."""
