selfuzz_library(gen decimal)
selfuzz_tests(gen gen model)
