PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile
BENCHMARKS ?= grader audit reports corrections load lecture crashes

# The tests start hundreds of processes, and each would compile quizkit anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow check bench constraints

run: .venv/has-app
	$(BIN)/quizkit serve $(ARGS)

test: .venv/has-dev
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/has-dev
	$(PYTEST) -m slow $(ARGS)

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
	@echo "Making a Python environment in .venv."
	@$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing quizkit and its libraries (Streamlit, SciPy and others). The first time, this takes a minute or two."
	@$(INSTALL) .
	@echo "Installed."
	@touch $@

.venv/has-dev: .venv/has-app
	@echo "Installing the test tools."
	@$(INSTALL) ".[dev,postgres]"
	@touch $@

node_modules/has-tools: package.json package-lock.json
	npm ci --silent
	@touch $@

.venv/has-bench: .venv/has-app
	$(INSTALL) ".[bench]"
	@touch $@
