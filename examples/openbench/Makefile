# OpenBench runs `make -j EXE=NAME CC=cargo [EVALFILE=WEIGHTS]` here, and takes the file NAME away.

# The program to build, by its name in Cargo.toml.
BIN = ready-engine
EXE = engine
PROFILE = release
CARGO_FLAGS =
CARGO_TARGET_DIR ?= target

SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)
OUT := $(EXE:.exe=)$(SUFFIX)
BUILT := $(CARGO_TARGET_DIR)/$(PROFILE:dev=debug)/$(BIN)$(SUFFIX)

# OpenBench gives the engine's compiler as CC, and zstd's C code would then be compiled with cargo.
ifneq ($(findstring cargo,$(notdir $(CC))),)
unexport CC
endif

# Rust would look for a relative path beside the source file. `abspath` cannot take spaces.
IS_ABSOLUTE := $(filter /%,$(firstword $(EVALFILE)))$(findstring :/,$(subst \,/,$(EVALFILE)))
export EVALFILE_PATH := $(if $(EVALFILE),$(if $(IS_ABSOLUTE),,$(CURDIR)/)$(EVALFILE))
export EVALFILE_SUM := $(if $(EVALFILE),$(shell cksum <"$(EVALFILE_PATH)"))

.PHONY: all
all:
	rm -f "$(OUT)"
	cargo build --profile $(PROFILE) --bin $(BIN) --target-dir "$(CARGO_TARGET_DIR)" $(CARGO_FLAGS)
ifneq ($(EVALFILE),)
	@# Weights that do not load, or a `main` that leaves them out, must not get as far as a test.
	@own=$$("$(BUILT)" export) && given=$$("$(BUILT)" export "$$EVALFILE_PATH") && \
	[ "$$own" = "$$given" ] || { echo "$(BIN) does not play with $$EVALFILE_PATH" >&2; exit 1; }
endif
	cp "$(BUILT)" "$(OUT)"
