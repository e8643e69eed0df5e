"""Drawing that every screen shares."""
