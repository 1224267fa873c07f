"""Everyone on the island: their meshes, their clips, and how they follow the rules."""
