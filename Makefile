PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: build test lint bench tools

build: .venv/.installed
	$(BIN)/kibook build

test: tools
	$(BIN)/pytest

lint: tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint

bench: tools
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.search

tools: .venv/.installed-dev
	$(BIN)/python tests/set_up.py

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/.installed-dev: .venv/.installed
	$(INSTALL) '.[dev]'
	touch $@
