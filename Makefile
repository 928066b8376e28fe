PYTHON ?= python3
BIN = .venv/bin
EXTRA := $(shell nvidia-smi -L >/dev/null 2>&1 && echo '[gpu]')

.PHONY: run test lint

run: .venv/run-ready
	@$(BIN)/moodcast

test: .venv/test-ready
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: .venv/test-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright --pythonpath $(BIN)/python

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable '.$(EXTRA)'
	@touch $@

.venv/test-ready: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable '.[test]'
	@touch $@
