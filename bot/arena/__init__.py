"""The rules of the arena. Nothing here knows Discord."""
