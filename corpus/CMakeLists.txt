selfuzz_library(corpus PkgConfig::xxhash nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
selfuzz_tests(corpus corpus)
