"""What a player of the adventure sees, hears and feels."""
