"""What a driver sees and hears."""
