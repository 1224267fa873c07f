"""Turns a Song into a score, and the score into samples."""
