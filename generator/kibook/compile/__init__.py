"""Stage 4: formulas become checked trees, prose is filled in, and examples are run."""
