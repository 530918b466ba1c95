include(GoogleTest)
add_custom_target(tests)

set(test_seconds 600)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set(test_seconds 3600)
endif()

# The sources of the calling folder, less tests (x_test.cc) and libFuzzer targets (x_fuzzer.cc).
function(selfuzz_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
  list(FILTER sources EXCLUDE REGEX "_(test|fuzzer)\\.cc$")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# The calling folder as a library. It names no build of the model: each program links one.
function(selfuzz_library name)
  selfuzz_sources(sources)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC fmt::fmt ${ARGN})
endfunction()

# The calling folder's tests, as the program <name>_test.
function(selfuzz_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cc)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_test EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${name}_test PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_compile_options(${name}_test PRIVATE -O0)
  add_dependencies(tests ${name}_test)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       TEST_PREFIX ${name}. PROPERTIES TIMEOUT ${test_seconds})
endfunction()

# Links a program to the library of every folder, and to one build of the model.
function(selfuzz_link_everything target model_build)
  set(libraries "")
  foreach(library check sql fuzz triage gen harness ${model_build} corpus decimal)
    list(APPEND libraries $<TARGET_NAME_IF_EXISTS:${library}>)
  endforeach()
  target_link_libraries(${target} PRIVATE fmt::fmt ${libraries})
endfunction()
