"""The music: a loop for the title, one for each theme and one for bosses."""
