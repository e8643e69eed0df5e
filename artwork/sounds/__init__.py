"""Synthesised effects and jingles."""
