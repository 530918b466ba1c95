# Thin wrappers that install what is missing, build, and run selfuzz. For example:
#   make fuzz SEED=1
#   make fuzz TIME=10m JOBS=2 HOSTS='python@0.10.0 rust@0.10.0'
#   make fuzz SEL=../sel ARGS=--stop-on-finding
#   make replay FILES=selfuzz-out
#   make bench FILTER=Model BASELINE=upstream.selc
#   make ruler ARGS='--corpus my-tests.selc --coverage'

BUILD ?= build
PREFIX ?= /usr/local
COMPILER ?= clang++-19
CXXFLAGS ?= -O2
FILES ?= selfuzz-out

SELFUZZ = $(BUILD)/selfuzz
SANITIZED = -O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all
# $(call option,FLAG,VALUE) is nothing when the value is empty.
option = $(if $(2),$(1) '$(2)')
ROSTER = $(foreach host,$(HOSTS),--host '$(host)') $(call option,--checkout,$(SEL))
LENGTH = $(call option,--seed,$(SEED)) $(call option,--runs,$(RUNS)) $(call option,--time,$(TIME))
CAMPAIGN = $(LENGTH) $(call option,--jobs,$(JOBS))
# The languages of the hosts in use. A checkout's own hosts are for its owner to set up.
LANGUAGES = $(if $(HOSTS)$(SEL),$(foreach language,python rust js php lisp,\
              $(if $(filter $(language) $(language)@% $(language):%,$(subst =, ,$(HOSTS))),$(language))),\
              python rust)

# $(call prepare,SET-UP GROUPS,CMAKE TARGETS)
define prepare
@scripts/setup.sh build $(1)
@cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=$(COMPILER) \
  -DCMAKE_CXX_FLAGS='$(CXXFLAGS)' -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld \
  -DCMAKE_UNITY_BUILD=ON >/dev/null
$(if $(2),@cmake --build $(BUILD) --parallel $$(nproc) --target $(2))
endef

.PHONY: all fuzz fuzz-sql replay check sync test asan bench ruler lint fuzzers install deb clean
.NOTPARALLEL:

all:
	$(call prepare,,selfuzz)

fuzz:
	$(call prepare,$(LANGUAGES),selfuzz)
	$(strip $(SELFUZZ) fuzz $(CAMPAIGN) $(ROSTER) $(ARGS))

fuzz-sql:
	$(call prepare,$(LANGUAGES) databases,selfuzz)
	$(strip $(SELFUZZ) sql --start-servers $(LENGTH) $(ROSTER) $(ARGS))

replay:
	$(call prepare,$(LANGUAGES),selfuzz)
	$(strip $(SELFUZZ) replay $(ROSTER) $(ARGS) $(FILES))

check:
	$(call prepare,python $(LANGUAGES),selfuzz)
	$(strip $(SELFUZZ) check $(call option,--seed,$(SEED)) $(ROSTER) $(ARGS))

sync:
	$(call prepare,python $(LANGUAGES),selfuzz)
	$(strip $(SELFUZZ) check --update-report $(ARGS))

# Listing the hosts installs them, outside any test's time limit. SEL adds the tests that need a
# checkout.
test:
	$(call prepare,python rust databases test,selfuzz tests)
	$(SELFUZZ) hosts --host python --host rust
	SELFUZZ_CHECKOUT='$(abspath $(SEL))' ctest --test-dir $(BUILD) --parallel $$(nproc) \
	  --output-on-failure --no-tests=error $(call option,--tests-regex,$(FILTER))

asan:
	$(MAKE) test BUILD=$(BUILD)/asan CXXFLAGS='$(SANITIZED)'

bench:
	$(call prepare,python rust databases,selfuzz_bench)
	SELFUZZ_BASELINE='$(abspath $(BASELINE))' $(BUILD)/selfuzz_bench \
	  $(if $(FILTER),--benchmark_filter='$(FILTER)') $(ARGS)
	$(if $(FILTER),,$(MAKE) ruler ARGS=--coverage)

ruler:
	$(call prepare,python rust,selfuzz selfuzz_ruler)
	SELFUZZ_BASELINE='$(abspath $(BASELINE))' $(BUILD)/selfuzz_ruler $(call option,--seed,$(SEED)) $(ARGS)

lint:
	$(call prepare,python rust js php databases lint,)
	scripts/lint.sh $(BUILD)

fuzzers:
	@scripts/setup.sh build python rust package
	CXX=$(COMPILER) CXXFLAGS='$(SANITIZED) -fsanitize=fuzzer-no-link' \
	  LIB_FUZZING_ENGINE=-fsanitize=fuzzer WORK=$(BUILD)/fuzzing OUT=$(BUILD)/out .clusterfuzzlite/build.sh

install: all
	cmake --install $(BUILD) --prefix '$(PREFIX)'

deb:
	$(call prepare,package,selfuzz)
	cd $(BUILD) && cpack

clean:
	rm -rf $(BUILD)
