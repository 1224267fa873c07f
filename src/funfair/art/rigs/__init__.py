"""Skeletal characters: figures, generated humanoids, keyframed clips, and the animator that poses a crowd of them."""
