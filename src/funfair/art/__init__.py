"""Seeded generators for meshes, textures, sounds and music."""
