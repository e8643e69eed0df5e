"""Everything round the field: the bars, the panels and the minimap."""
