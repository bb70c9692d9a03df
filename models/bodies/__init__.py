"""Bodies and pieces that several recipes share."""
