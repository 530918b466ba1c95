# Two builds of the same sources: a campaign takes its feedback from the instrumented one.
selfuzz_library(model decimal)
selfuzz_library(model_instrumented decimal)
target_compile_options(model_instrumented PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
# That check has a cache, whose branches would make a program's coverage depend on earlier ones.
target_compile_options(model_instrumented PRIVATE -fno-sanitize=vptr)
selfuzz_tests(model model)
