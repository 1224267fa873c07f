"""The screens for online play. They bring in the netcode, so the rest of the shell imports them only when asked."""
