# Every target makes the virtual environment that it needs.
PYTHON ?= python3
FILE ?= samples/hello.toy
COUNT ?= 20000
SEED ?= 0
BIN := .venv/bin

.PHONY: run repl samples test lint bench networks frameworks fuzz soak platforms generated clean

run: .venv/installed
	$(BIN)/toyc $(FILE)

repl: .venv/installed
	$(BIN)/toyc

samples: .venv/installed
	$(BIN)/toyc samples

test: .venv/installed-test
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict toyc
	$(BIN)/lint-imports

bench: .venv/installed-bench
	env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE $(BIN)/python benchmarks/run.py

# It downloads PyTorch, three other engines and four pretrained networks.
networks: .venv/installed-networks
	$(BIN)/python benchmarks/networks.py

# `torch.compile` and `toyc.from_jax`: their tests, and then their speed.
frameworks: .venv/installed-test .venv/installed-networks
	$(BIN)/pytest -n auto --dist worksteal tests/frameworks/*.py
	$(BIN)/python benchmarks/frameworks.py

fuzz: .venv/installed-test
	PYTHONPATH=tests/support $(BIN)/python tests/fuzzing/fuzz.py $(COUNT) $(SEED)
	PYTHONPATH=tests/support $(BIN)/python tests/fuzzing/fuzz_nests.py $(COUNT) $(SEED)
	PYTHONPATH=tests/support $(BIN)/python tests/fuzzing/fuzz_schedules.py $(COUNT) $(SEED)
	PYTHONPATH=tests/support $(BIN)/python tests/fuzzing/fuzz_linalg.py $(COUNT) $(SEED)
	PYTHONPATH=tests/support $(BIN)/python tests/fuzzing/fuzz_scripts.py $(COUNT) $(SEED)
	PYTHONPATH=tests/support $(BIN)/python tests/fuzzing/fuzz_vectors.py $(COUNT) $(SEED)
	PYTHONPATH=tests/support $(BIN)/python tests/fuzzing/fuzz_gradients.py $(COUNT) $(SEED)
	PYTHONPATH=tests/support $(BIN)/python tests/fuzzing/damage.py $(COUNT) $(SEED)

soak: .venv/installed-test
	TOYC_SOAK=1 $(BIN)/pytest -n auto --dist worksteal tests/soak/*.py tests/passes/test_stages.py \
		tests/passes/test_hand_written.py tests/passes/toy/test_gradients.py tests/dialects/test_programs.py \
		tests/passes/loops/test_kernels.py tests/tools/test_page.py

# Other Pythons, Arm under qemu and Windows under Wine. ONLY="arm 3.14" picks some.
platforms: .venv/installed
	$(BIN)/python tests/support/platforms.py $(ONLY)

# The files that tests compare with the compiler's own tables.
generated: .venv/installed
	$(BIN)/python -m toyc.frontend.make_tables
	$(BIN)/python tests/support/generated.py

clean:
	rm -rf .venv build dist *.egg-info

# pip compiles what it installs to bytecode, but not an editable project.
.venv/installed: setup.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q toyc
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
