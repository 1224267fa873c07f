"""Draws the brawler."""
