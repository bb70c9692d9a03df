"""The 3D Uno and its parts: thin fronts on `devices.arduino`."""
