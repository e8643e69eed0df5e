"""A run through stages: lives, score and progress. No window."""
