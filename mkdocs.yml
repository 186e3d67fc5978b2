# Lets plain `mkdocs build` and `mkdocs serve` work here, once `kibook build` has run.
INHERIT: build/mkdocs.yml
docs_dir: build/docs
site_dir: build/site
