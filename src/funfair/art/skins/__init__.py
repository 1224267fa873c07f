"""Skins: plain PNG pictures that dress any generated humanoid."""
