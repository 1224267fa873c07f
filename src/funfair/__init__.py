"""A kit for 3D and VR games on Panda3D. Importing this package loads nothing else."""

__version__ = "0.1.0"
