#!/bin/bash
# Fills $OUT with the libFuzzer targets and all that they need, wherever it is moved to. Run it from
# the root of the source tree; `make fuzzers` does. See docs/continuous.md.
set -euo pipefail

: "${CXX:?}" "${CXXFLAGS:?}" "${LIB_FUZZING_ENGINE:?}" "${OUT:?}"
build=${WORK:-build/fuzzing}/sanitized
mkdir -p "$OUT"
out=$(realpath "$OUT")

# The system's fmt and toml++ are built for libstdc++, whatever $CXXFLAGS prefers.
# shellcheck disable=SC2016  # $ORIGIN is the loader's
cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_CXX_FLAGS="$CXXFLAGS -stdlib=libstdc++" \
  -DCMAKE_CXX_SCAN_FOR_MODULES=OFF -DCMAKE_BUILD_RPATH='$ORIGIN/lib' \
  -DLIB_FUZZING_ENGINE="$LIB_FUZZING_ENGINE"
cmake --build "$build" --parallel "$(nproc)" --target fuzzers
cmake --install "$build" --prefix "$out" --component data >/dev/null
cp "$build"/*_fuzzer "$out"

# The machine that runs the targets has only the C and C++ run-times.
mkdir -p "$out/lib"
ldd "$build"/*_fuzzer | awk '$2 == "=>" && $1 !~ /^lib(c|m|gcc_s|stdc\+\+|resolv)\.so/ { print $3 }' |
  sort -u | xargs cp -L -t "$out/lib"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
csplit --quiet --elide-empty-files --suppress-matched --prefix "$scratch/seed" corpus/seeds.selc \
  '/^### /' '{*}'
rm -f "$out"/*_seed_corpus.zip
for target in selfuzz_fuzzer model_fuzzer; do
  zip -qj "$out/${target}_seed_corpus.zip" "$scratch"/seed*
  cp corpus/sel.dict "$out/$target.dict"
done
zip -qj "$out/formats_fuzzer_seed_corpus.zip" fuzz/formats_seeds/*
printf '[libfuzzer]\nmax_len = 16384\n' >"$out/selfuzz_fuzzer.options"
for target in model_fuzzer regex_fuzzer formats_fuzzer; do
  printf '[libfuzzer]\nmax_len = 4096\n' >"$out/$target.options"
done
for file in .clusterfuzzlite/selfuzz{,-known}.toml; do
  [[ ! -e $file ]] || cp "$file" "$out"
done

# A first run installs the published hosts into this folder. The builder's RUSTFLAGS are for
# in-process Rust targets, and ours is a program of its own.
mkdir -p "$out/selfuzz-cache"
: >"$scratch/empty"
env -u RUSTFLAGS "$out/selfuzz_fuzzer" "$scratch/empty"
rm -rf "$out"/selfuzz-cache/{rust,locks}
