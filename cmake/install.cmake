# `make install` and `make deb`.
include(GNUInstallDirs)

install(TARGETS selfuzz COMPONENT program)
install(FILES LICENSE README.md TYPE DOC COMPONENT manual OPTIONAL)
install(DIRECTORY docs TYPE DOC COMPONENT manual)

# Data is whatever the product's folders hold besides C++; see corpus/paths.h.
foreach(list IN LISTS folder_lists)
  cmake_path(GET list PARENT_PATH folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*)
  list(FILTER files EXCLUDE REGEX "\\.(cc|h|pyc|lock)$|CMakeLists\\.txt$|/target/|_seeds/|^bench/")
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH place)
    set(kind FILES)
    if(file MATCHES "\\.sh$")
      set(kind PROGRAMS)
    endif()
    install(${kind} ${file} DESTINATION share/selfuzz/${place} COMPONENT data)
  endforeach()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The selfuzz project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Generates SEL programs, compares the answers of SEL's implementations with\n\
each other and with a model of the specification, and reduces what differs.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What installing and running the default hosts takes.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "python3 (>= 3.10), python3-pip, cargo-web (>= 1.85) | cargo (>= 1.85), gcc, libc6-dev, ca-certificates, time")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nodejs, php-cli, sbcl, cl-ppcre, postgresql, mariadb-server")
include(CPack)
