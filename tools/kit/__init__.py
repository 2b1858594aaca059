"""The drawings of the tilesets in levels/kit, as SVG in which a cell is 100 units wide."""
