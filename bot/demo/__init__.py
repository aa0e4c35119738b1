"""The demo: the real bot, a simulated Discord, and two small real models on this machine."""
