"""How the racer looks and sounds."""
