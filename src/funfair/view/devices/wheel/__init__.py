"""Steering wheels: calibration, their named controls, and force feedback."""
