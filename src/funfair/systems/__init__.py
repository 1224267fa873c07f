"""Gameplay systems. Each works alone, with no window."""
