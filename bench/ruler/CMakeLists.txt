selfuzz_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cc$")
add_library(ruler STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(ruler PUBLIC fmt::fmt harness model corpus decimal)

add_executable(selfuzz_ruler EXCLUDE_FROM_ALL main.cc)
target_link_libraries(selfuzz_ruler PRIVATE ruler CLI11::CLI11)
# The time goes to the Python host, and the JSON and CLI11 headers are slow to optimise.
target_compile_options(ruler PRIVATE -O0)
target_compile_options(selfuzz_ruler PRIVATE -O0)

selfuzz_tests(ruler ruler)
