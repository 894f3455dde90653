# A thin front for the CMake presets.

PREFIX ?= /usr/local
BUDGET ?= 150
JOBS ?= $(shell nproc)

.PHONY: all audit test install clean

all:
	scripts/setup product
	cmake --preset release --log-level WARNING
	cmake --build --preset release --parallel $(JOBS)

# BUDGET is in seconds. Each run keeps its own folder under results/; report.html is a copy of the latest.
audit: out := results/$(shell date +%Y-%m-%d-%H%M%S)
audit: all
	build/release/bin/decadic audit --budget $(BUDGET) --out $(out)
	cp $(out)/report.html report.html

test:
	scripts/setup test
	cmake --preset test --log-level WARNING
	cmake --build --preset test --parallel $(JOBS)
	ctest --preset test --parallel $(JOBS)

install: all
	cmake --install build/release --prefix "$(PREFIX)"

clean:
	rm -rf build
