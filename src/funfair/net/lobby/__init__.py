"""Matchmaking and leaderboards. `client`, `runs` and `shapes` are for players; the rest needs the extra `lobby`."""
