"""Online play for any game that follows the contract. docs/netcode.md explains how it works."""
