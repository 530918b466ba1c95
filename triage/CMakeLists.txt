selfuzz_library(triage gen harness corpus tomlplusplus::tomlplusplus)
selfuzz_tests(triage triage model)
