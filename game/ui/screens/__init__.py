"""The screens. None imports another: it asks the navigator."""
