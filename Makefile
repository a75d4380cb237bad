PYTHON ?= python3
BIN := .venv/bin

# On a Pi, picamera2 and lgpio come from apt, with the numpy they were built for.
ifneq ($(shell grep -s "Raspberry Pi" /proc/device-tree/model),)
VENV_FLAGS := --system-site-packages
KEEP_NUMPY := $(shell $(PYTHON) -c "import numpy; print('numpy==' + numpy.__version__)")
endif

.PHONY: run test lint

run: .venv/installed
	$(BIN)/bricktable serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV_FLAGS) .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable . $(KEEP_NUMPY)
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]" $(KEEP_NUMPY)
	touch $@ .venv/installed
