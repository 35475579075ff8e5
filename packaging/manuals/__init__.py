"""Writes the man page and the shell completions from the program's --help."""
