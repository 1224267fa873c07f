"""How the turret shooter looks and sounds."""
