"""What stands still: the land, the sea, the sky and all that is built or grows."""
