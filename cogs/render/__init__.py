"""Pure functions from what the arena returns to what Discord shows."""
