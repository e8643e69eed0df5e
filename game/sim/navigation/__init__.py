"""Path finding: the map as a graph, and searches over it."""
