selfuzz_sources(sources)
add_executable(selfuzz ${sources})
target_compile_definitions(selfuzz PRIVATE SELFUZZ_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and CLI11 is slow to optimise.
target_compile_options(selfuzz PRIVATE -O0)
target_link_libraries(selfuzz PRIVATE CLI11::CLI11 ${LIBFUZZER_WITHOUT_MAIN} Threads::Threads)
selfuzz_link_everything(selfuzz model_instrumented)
# Making and measuring programs is mostly small allocations. A sanitizer brings its own allocator.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  find_library(MIMALLOC mimalloc REQUIRED)
  target_link_libraries(selfuzz PRIVATE ${MIMALLOC})
endif()

selfuzz_tests(cli)
if(TARGET cli_test)
  selfuzz_link_everything(cli_test model)
  add_dependencies(cli_test selfuzz)
endif()
