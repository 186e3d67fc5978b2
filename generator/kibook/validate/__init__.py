"""Stage 2: the files of each pack become a header and entries that fit their schemas."""
