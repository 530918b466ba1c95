#!/bin/bash
# Checks the format and lints of every language in the tree, and fails if any check does.
# Usage: lint.sh BUILD, a folder configured as a unity build. `make lint` sets that up.
set -uo pipefail

build=$1
cache=$(realpath -m "${SELFUZZ_CACHE:-.cache}")
# The host is here for its type annotations.
python_tools=(ruff==0.17.8 mypy==2.5.0 sel-lang==0.10.4)
tools=$cache/lint-$(cksum <<<"${python_tools[*]}" | cut -d' ' -f1)
failed=()

# check NAME COMMAND...
check() {
  echo "lint: $1"
  "${@:2}" || failed+=("$1")
}

# on_files 'PATTERN...' XARGS-ARGUMENTS...
on_files() {
  local patterns
  read -ra patterns <<<"$1"
  git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" | xargs -0 -r "${@:2}"
}

# units TARGET...: their unity sources.
units() {
  local target
  for target in "$@"; do realpath "$build"/*/CMakeFiles/"$target".dir/Unity/*.cxx; done
}

# Most of clang-tidy's time goes to the libraries' headers, so many units are read as one. Each line
# is a run: the first source gives the flags, and the others are included before it.
tidy() {
  local source
  {
    units sql decimal corpus model gen harness triage fuzz check | xargs
    units {sql,decimal,corpus,model,gen,harness,triage,fuzz,check,cli}_test | xargs
    units cli selfuzz_bench | xargs
    for source in fuzz/*_fuzzer.cc "$build"/bench/ruler/CMakeFiles/*/Unity/*.cxx; do echo "$source"; done
  } | sed 's/ / --extra-arg=-include/g' |
    xargs -L 1 -P "$(nproc)" clang-tidy-19 --quiet --config-file=.clang-tidy -p "$build" 2>&1 |
    sed '/^[0-9]* warnings* generated\.$/d'
}

if [[ ! -d $tools ]]; then
  echo "lint: installing ${python_tools[*]}"
  rm -rf "$tools.part"
  python3 -m pip install --quiet --target "$tools.part" "${python_tools[@]}" || exit 2
  mv "$tools.part" "$tools"
fi

adapter=(--manifest-path harness/adapters/rust/Cargo.toml)
check clang-format on_files '*.cc *.h' clang-format-19 --dry-run --Werror
check ruff on_files '*.py' "$tools/bin/ruff" check --no-cache --quiet
check mypy on_files '*.py' env PYTHONPATH="$tools" python3 -m mypy --strict --cache-dir "$build/mypy"
check shellcheck on_files '*.sh .ci/run' shellcheck
check node on_files '*.js *.mjs' -n 1 node --check
check php on_files '*.php' -n 1 php -l
check rustfmt cargo fmt --check "${adapter[@]}"
check clippy cargo clippy --quiet "${adapter[@]}" --target-dir "$cache/rust/lint" -- --deny warnings
check clang-tidy tidy

if ((${#failed[@]} > 0)); then
  echo "lint: failed: ${failed[*]}" >&2
  exit 1
fi
