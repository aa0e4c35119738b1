"""arenabot: a Chatbot Arena for a Discord server."""

__version__ = "0.1.0"
