"""Stage 3: copies and patches are applied, and references become full ids."""
