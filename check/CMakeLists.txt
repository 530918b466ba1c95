selfuzz_library(check harness corpus decimal nlohmann_json::nlohmann_json)
selfuzz_tests(check check model)
