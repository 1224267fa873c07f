"""The instruments and the screens."""
