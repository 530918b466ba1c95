cmake_minimum_required(VERSION 3.25)
project(selfuzz VERSION 0.1.0 DESCRIPTION "Differential fuzzer for SEL's hosts" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

include(cmake/dependencies.cmake)
include(cmake/folders.cmake)
enable_testing()

# Programs find their data at share/selfuzz beside them; see corpus/paths.h.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share/selfuzz SYMBOLIC)

file(GLOB folder_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS folder_lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

include(cmake/fuzzers.cmake)
include(cmake/install.cmake)
