"""Stage 1: files become trees of text that know their positions."""
