selfuzz_library(check sql triage gen harness corpus decimal nlohmann_json::nlohmann_json
                tomlplusplus::tomlplusplus)
selfuzz_tests(check check model)
