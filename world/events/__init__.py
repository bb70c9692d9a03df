"""Events: triggers, picking and dragging."""
