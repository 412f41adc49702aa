# Every target does its own set-up. To use another interpreter: make PYTHON=python3.13 test
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-lowest test-newest lint bench app smoke windows clean

run: .venv/installed
	@scripts/setup-system qt
	$(BIN)/lrviz $(ARGS)

test: .venv/installed-dev
	@scripts/setup-system qt fonts desktop
	QT_QPA_PLATFORM=offscreen $(BIN)/python -m pytest $(ARGS)

# The lowest versions that pyproject.toml allows, or the newest, each time in a new environment.
test-lowest: PINS = sed -nE 's/^ +"([^"]+)>=([0-9.]+)[^;"]*([^"]*)".*/\1==\2\3/p' pyproject.toml
test-newest: PINS = true
test-lowest test-newest:
	@scripts/setup-system venv qt fonts desktop
	$(PYTHON) -m venv --clear build/$@
	$(PINS) > build/$@/pins.txt
	build/$@/bin/pip install --constraint build/$@/pins.txt --editable '.[test]'
	build/$@/bin/python -m pytest $(ARGS)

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

# Without -noreset, Xvfb restarts when its last client leaves, and may refuse the next.
smoke: app .venv/installed-dev
	@scripts/setup-system screen
	LC_ALL=C.UTF-8 xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24 -noreset" \
		$(BIN)/python -m pytest -o pythonpath=packaging packaging/smoke.py

windows:
	scripts/windows/run $(ARGS)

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
