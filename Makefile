# Every target does its own set-up. To use another interpreter: make PYTHON=python3.13 test
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench app smoke clean

run: .venv/installed
	@scripts/setup-system qt
	$(BIN)/lrviz $(ARGS)

test: .venv/installed-dev
	@scripts/setup-system qt fonts desktop
	QT_QPA_PLATFORM=offscreen $(BIN)/python -m pytest $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	@scripts/setup-system qt fonts screen
	$(BIN)/python -m benchmarks $(ARGS)

app: .venv/installed-app
	@scripts/setup-system qt fonts bundling
	$(BIN)/python packaging/build.py

smoke: app .venv/installed-dev
	@scripts/setup-system screen
	LC_ALL=C.UTF-8 xvfb-run --auto-servernum $(BIN)/python -m pytest -o pythonpath=packaging packaging/smoke.py

clean:
	rm -rf .venv build dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "lrviz needs Python 3.11 or newer.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/setup-system venv
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --constraint constraints.txt --editable .
	@touch $@

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --constraint constraints.txt --editable '.[$*]'
	@touch $@ .venv/installed
