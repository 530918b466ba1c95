# The libFuzzer targets, one for each fuzz/x_fuzzer.cc. .clusterfuzzlite/build.sh builds them with
# sanitizers; the tests run them as an ordinary build makes them.
set(LIB_FUZZING_ENGINE -fsanitize=fuzzer CACHE STRING "What links libFuzzer's main()")

# Coverage of the mutator and of the feedback itself would be slow, and say nothing of an input.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  target_compile_options(gen PRIVATE -fno-sanitize=fuzzer-no-link)
  target_compile_options(fuzz PRIVATE -fno-sanitize=fuzzer-no-link)
endif()

add_custom_target(fuzzers)
add_dependencies(tests fuzzers)

function(add_fuzzer topic runs)
  set(name ${topic}_fuzzer)
  add_executable(${name} EXCLUDE_FROM_ALL fuzz/${name}.cc)
  target_link_libraries(${name} PRIVATE ${ARGN} model_instrumented ${LIB_FUZZING_ENGINE})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  add_dependencies(fuzzers ${name})
  file(GLOB seeds CONFIGURE_DEPENDS fuzz/${topic}_seeds/*)
  list(JOIN seeds , seeds)
  if(seeds)
    set(seeds -seed_inputs=${seeds})
  endif()
  add_test(NAME fuzz.${name} COMMAND ${name} -seed=1 -runs=${runs} -len_control=0 -keep_seed=1
                                     ${seeds})
  set_tests_properties(fuzz.${name} PROPERTIES TIMEOUT ${test_seconds})
endfunction()

# More runs would fail on any new fault in a host; cli/solo_target_test.cc plants its own.
add_fuzzer(selfuzz 0 fuzz Threads::Threads)
add_fuzzer(model 5000)
add_fuzzer(regex 5000)
add_fuzzer(formats 5000 triage harness corpus)
if(TARGET cli_test)
  add_dependencies(cli_test selfuzz_fuzzer)
endif()
