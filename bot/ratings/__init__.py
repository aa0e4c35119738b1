"""Rating maths in pure NumPy: no database, no names, no clock."""
