"""The game contract, and everything that runs or stores a game with no window."""
