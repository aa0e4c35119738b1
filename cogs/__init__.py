"""Everything that speaks Discord: commands, buttons, messages and their words."""
