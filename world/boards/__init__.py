"""The 3D micro:bit and Uno. What a board does is in `devices`."""
