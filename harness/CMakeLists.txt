selfuzz_library(harness corpus $<TARGET_NAME_IF_EXISTS:decimal> Threads::Threads)
selfuzz_tests(harness harness $<TARGET_NAME_IF_EXISTS:model>)
