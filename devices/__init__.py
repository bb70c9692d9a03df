"""Boards and serial links, with no 3D. Private: students reach them through `world`."""
