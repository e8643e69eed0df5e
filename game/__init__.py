"""Linecast Tanks: a tank game whose collision you can see and change."""
