"""Everything that needs a window, a speaker or a device."""
