"""Poses, splines and easing."""
