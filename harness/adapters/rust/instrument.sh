#!/bin/sh
# A RUSTC_WRAPPER that gives the host's crate, and no other, SanitizerCoverage edge counters.
if [ "$CARGO_PKG_NAME" = sel-lang ] && [ "$CARGO_CRATE_NAME" = sel_lang ]; then
  exec "$@" -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters
fi
exec "$@"
