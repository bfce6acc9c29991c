PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
BENCHMARKS ?= grader audit reports corrections load lecture crashes

.PHONY: run test check bench constraints

run: .venv/has-app
	$(BIN)/quizkit serve $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

check: .venv/has-dev node_modules/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci
	node_modules/.bin/tsc

bench: .venv/has-dev .venv/has-bench
	set -e; for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name; done

# Pins whatever is installed, by name and version only.
constraints: .venv/has-dev .venv/has-bench
	$(BIN)/python -m pip list --format freeze --exclude quizkit --exclude pip --exclude setuptools > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing quizkit into .venv. The first time, this takes a minute or two."
	$(INSTALL) .
	@touch $@

.venv/has-dev: .venv/has-app
	$(INSTALL) ".[dev,postgres]"
	@touch $@

node_modules/has-tools: package.json package-lock.json
	npm ci --silent
	@touch $@

.venv/has-bench: .venv/has-app
	$(INSTALL) ".[bench]"
	@touch $@
