"""What the player can use, open, pick or power."""
