PYTHON ?= python3
BIN := .venv/bin
# By name only, since they are long and have no peer: nodes, ig-accuracy, ig-limits and limits.
BENCHMARKS := commands engine ig ig-grid finetune decode ask msx report
REFERENCE := agency-stand-in agency-baselines-small agency-methods-small agency-plausibility-small \
    agency-keywords-small ig-grid glare-cpu grounded-test grounded-ablations-small \
    msx-samples rules-ade20k

.PHONY: setup demo test test-clusters lint bench reference

setup: .venv/.ready

# constraints.txt holds the tested versions. Word groups and lemmas need spaCy's model, which is not on PyPI.
.venv/.ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	if command -v micromamba > /dev/null; then \
	    micromamba create --yes --quiet --no-deps --prefix $(CURDIR)/.venv/spacy --channel conda-forge spacy-model-en_core_web_sm=3.8 \
	    && cp -r .venv/spacy/en_core_web_sm* .venv/lib/python3*/site-packages/; \
	else $(BIN)/python -m spacy download en_core_web_sm; fi
	touch $@

demo: setup
	$(BIN)/glare run quickstart

test: setup
	OMP_NUM_THREADS=1 $(BIN)/pytest --quiet --numprocesses 2 --dist loadfile

test-clusters: setup
	DS_BUILD_OPS=0 $(BIN)/pip install --quiet --no-build-isolation --constraint constraints.txt deepspeed ninja
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/pytest --quiet -m cluster --numprocesses 2 --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	@for name in $(subst -,_,$(or $(ONLY),$(BENCHMARKS))); do $(BIN)/python -m tests.benchmarks.$$name || exit; done

# The page itself is left out, since its examples quote third-party texts and pictures.
reference: setup
	for name in $(or $(ONLY),$(REFERENCE)); do \
	    $(BIN)/glare run $$name && $(BIN)/glare pin $$name -o configs/pins/$$name.yaml \
	    && rm -rf reports/reference/$$name && mkdir -p reports/reference/$$name \
	    && find results/reports/$$name -maxdepth 2 \( -name '*.md' -o -name '*.png' \) \
	        -exec cp {} reports/reference/$$name \; || exit; \
	done
