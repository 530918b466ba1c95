#!/bin/bash
# Installs what the named groups need and this machine lacks. On a system other than Debian 12 it
# only names what is missing.
# Usage: setup.sh GROUP...   (build python rust js php lisp databases test lint package)
# shellcheck disable=SC2317  # the tests below are called through `need`
set -euo pipefail

missing=()

# need PACKAGE TEST...: the package is missing unless the test succeeds.
need() {
  local package=$1
  shift
  "$@" >/dev/null 2>&1 || [[ " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
}

program() { PATH=$PATH:/usr/sbin command -v "$1"; }
file() { compgen -G "$1"; }
header() { file "/usr/include/$1" || file "/usr/include/*/$1" || file "/usr/local/include/$1"; }
boost_is_recent() { grep -qsE 'BOOST_LIB_VERSION "1_(8[1-9]|9)' /usr/{,local/}include/boost/version.hpp; }
cargo_is_recent() {
  local cargo minor
  for cargo in cargo /usr/bin/cargo; do
    minor=$("$cargo" --version | cut -d. -f2) && ((minor >= 85)) && return
  done
  return 1
}

for group in "$@"; do
  case $group in
    build)
      need clang-19 program clang++-19
      need libclang-rt-19-dev file '/usr/lib*/*/lib/clang/19/lib/*/libclang_rt.fuzzer_no_main*'
      need lld-19 program ld.lld-19
      need make program make
      need cmake program cmake
      need ninja-build program ninja
      need pkgconf program pkg-config
      need libboost1.81-dev boost_is_recent
      need libgmp-dev header gmp.h
      need libxxhash-dev header xxhash.h
      need libmimalloc-dev header mimalloc.h
      need libfmt-dev header fmt/core.h
      need libcli11-dev header CLI/CLI.hpp
      need libtomlplusplus-dev header toml++/toml.h
      need nlohmann-json3-dev header nlohmann/json.hpp
      need libutfcpp-dev header utf8/checked.h
      need libsqlite3-dev header sqlite3.h
      need libgtest-dev header gtest/gtest.h
      need libgmock-dev header gmock/gmock.h
      need libbenchmark-dev header benchmark/benchmark.h
      ;;
    python)
      need python3 program python3
      need python3-pip python3 -c 'import pip'
      ;;
    rust)
      need cargo-web cargo_is_recent
      need gcc program cc
      need ca-certificates file '/etc/ssl/certs/*'
      ;;
    js) need nodejs program node ;;
    php) need php-cli program php ;;
    lisp)
      need sbcl program sbcl
      [[ -e ~/quicklisp/setup.lisp ]] || need cl-ppcre file /usr/share/common-lisp/source/cl-ppcre
      ;;
    databases)
      need postgresql file '/usr/lib/postgresql/*/bin/initdb'
      need libpq-dev header libpq-fe.h
      need mariadb-server program mariadb-install-db
      need libmariadb-dev header mysql.h
      ;;
    test)
      need libpython3.11-testsuite file '/usr/lib/python3*/test/decimaltestdata'
      need time file /usr/bin/time
      need chromium program chromium
      ;;
    package)
      need dpkg-dev program dpkg-shlibdeps
      need file file /usr/bin/file
      need zip program zip
      need libpq-dev header libpq-fe.h
      need libmariadb-dev header mysql.h
      ;;
    lint)
      need clang-format-19 program clang-format-19
      need clang-tidy-19 program clang-tidy-19
      need shellcheck program shellcheck
      need git program git
      need rust-web-clippy cargo clippy --version
      need rustfmt-web cargo fmt --version
      ;;
    *)
      echo "setup: unknown group '$group'" >&2
      exit 2
      ;;
  esac
done
((${#missing[@]} > 0)) || exit 0

give_up() {
  echo "setup: $1. Install these, by their Debian 12 names: ${missing[*]}" >&2
  exit 2
}

grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release || give_up 'this is not Debian 12'
as_root=()
if ((EUID != 0)); then
  program sudo >/dev/null || give_up 'installing needs root, and there is no sudo'
  as_root=(sudo)
fi
echo "setup: installing ${missing[*]}${as_root:+ (with sudo)}"
apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0)
"${apt[@]}" update
"${apt[@]}" install --no-install-recommends "${missing[@]}" >/dev/null
