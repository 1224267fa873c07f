"""The games that ship with the kit. They use only its public names."""
