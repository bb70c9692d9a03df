"""Loading a script, running it in a window or headless, and explaining its errors."""
