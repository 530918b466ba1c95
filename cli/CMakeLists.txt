selfuzz_sources(sources)
add_library(cli OBJECT ${sources})
target_compile_definitions(cli PRIVATE SELFUZZ_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and CLI11 is slow to optimise.
target_compile_options(cli PRIVATE -O0)
target_link_libraries(cli PRIVATE CLI11::CLI11 fmt::fmt)

# The linker keeps the first copy of each template, std::string's too. So that this is one that is
# optimised and has no counters, the model and then this folder come last.
set(objects gen triage fuzz harness corpus decimal sql check model_instrumented cli)
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
add_executable(selfuzz ${objects})
target_link_libraries(selfuzz PRIVATE ${LIBFUZZER_WITHOUT_MAIN} Threads::Threads)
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
