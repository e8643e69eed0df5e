"""The clipping lab, its guided tour, and the geometry sandbox."""
