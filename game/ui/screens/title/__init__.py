"""Screens that are a list of choices, worked by keyboard, mouse or pad."""
