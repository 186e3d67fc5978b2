"""Stage 5: a rulebook becomes files."""

Files = dict[str, str | bytes]
"""The content of each file, by its path with forward slashes."""
