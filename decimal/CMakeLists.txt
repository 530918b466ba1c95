selfuzz_library(decimal Boost::headers PkgConfig::gmp)
selfuzz_tests(decimal decimal)
