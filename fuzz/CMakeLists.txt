selfuzz_library(fuzz triage gen harness corpus nlohmann_json::nlohmann_json)
selfuzz_tests(fuzz fuzz model_instrumented ${LIBFUZZER_WITHOUT_MAIN} Threads::Threads)
