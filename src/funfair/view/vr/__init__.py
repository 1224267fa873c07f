"""Headsets, the simulator that stands in for one, and what both draw."""
