PYTHON ?= python3
BIN := .venv/bin
PAGE := solver/page/index.html
SOURCES := index.html LICENSE $(shell find web tools solver -type f \
	-not -path 'solver/page/*' -not -path '*/__pycache__/*')

.PHONY: run site wheel test lint format bench picture browser engines

run: $(PAGE)
	$(PYTHON) -m solver serve

site: $(PAGE)
	$(PYTHON) -m solver build dist/site
	$(PYTHON) -m solver build dist --single-file

wheel: node_modules/.package-lock.json .venv/ready
	$(BIN)/python -m build --wheel

test:
	@$(MAKE) --no-print-directory -j2 $(PAGE) engines
	$(BIN)/pytest -rsfE -n 2 --dist loadfile --no-loadscope-reorder

lint: node_modules/.package-lock.json .venv/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run lint

format: node_modules/.package-lock.json .venv/ready
	$(BIN)/python -m tools.js_types
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

bench: $(PAGE) browser .venv-peer/tried
	$(BIN)/python -m bench $(ONLY)

picture: $(PAGE) browser
	$(BIN)/python -m tools.picture

browser: .venv/ready
	DEBIAN_FRONTEND=noninteractive $(BIN)/python -m tools.browser

engines: browser
	DEBIAN_FRONTEND=noninteractive $(BIN)/python -m tools.engines

$(PAGE): node_modules/.package-lock.json $(SOURCES)
	npm run build

node_modules/.package-lock.json: package-lock.json
	npm ci --include=dev --ignore-scripts

.venv/ready: requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@

# The peer pins a NumPy too old for this Python, and runs as well with the newest.
.venv-peer/tried:
	$(PYTHON) -m venv .venv-peer
	-.venv-peer/bin/pip install --quiet numpy
	-.venv-peer/bin/pip install --quiet --no-deps slidingpuzzle==0.1.5
	touch $@
