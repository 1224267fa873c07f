"""The debug overlay. Nothing here is imported until it is turned on."""
