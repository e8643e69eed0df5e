"""A squarish sans, made by sweeping a pen along stroke skeletons."""
