selfuzz_library(gen decimal)
# Nothing refers to a family or a mutator by name, so a linker would drop an object file of them.
set_target_properties(gen PROPERTIES UNITY_BUILD ON)
selfuzz_tests(gen gen model)
