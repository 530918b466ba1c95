#include "harness/packages.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <stdexcept>

#include "corpus/file.h"
#include "corpus/paths.h"
#include "harness/cache.h"
#include "harness/process.h"

namespace selfuzz::harness {
namespace {

constexpr std::string_view kArchiveSha256 =
    "db973cd7685da46634338dea459acb5e391fc98cfcbb4cc193f62e3bc2a4af1f";

std::string find_python() {
  // A distribution's build comes first: it is profile-optimised, and home-made ones rarely are.
  std::vector<std::string> candidates = {"/usr/bin/python3", "python3"};
  if (const char* chosen = std::getenv("SELFUZZ_PYTHON")) candidates = {chosen};
  for (const auto& candidate : candidates) {
    if (find_program(candidate).empty()) continue;
    const Completion asked = run_to_completion(
        {{candidate, "-S", "-c",
          "import sys; assert sys.version_info >= (3, 10); print(sys.executable, end='')"}});
    if (asked.ok()) return asked.output;
  }
  throw std::runtime_error(fmt::format(
      "'{}' is not Python 3.10 or later: install it, or set SELFUZZ_PYTHON", candidates.back()));
}

void run_pip(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"python3", "-m", "pip", "--quiet", "--no-input"});
  output_of({std::move(arguments)});
}

std::string archive_name() { return fmt::format("source-{}", kPinnedVersion); }

void download_archive(const std::filesystem::path& folder) {
  fmt::print(stderr, "selfuzz: downloading the source archive of sel-lang {}\n", kPinnedVersion);
  const corpus::TemporaryFolder scratch;
  const auto requirements = scratch.path() / "requirements.txt";
  corpus::write_atomically(
      requirements, fmt::format("sel-lang=={} --hash=sha256:{}\n", kPinnedVersion, kArchiveSha256));
  run_pip({"download", "--no-deps", "--no-binary", "sel-lang", "--require-hashes", "--requirement",
           requirements, "--dest", scratch.path()});
  output_of(
      {{"tar", "--extract", "--gzip", "--no-same-owner", "--strip-components=1", "--directory",
        folder, "--file", scratch.path() / fmt::format("sel_lang-{}.tar.gz", kPinnedVersion)}});
}

}  // namespace

void require_release_number(std::string_view version) {
  const auto is_allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '-';
  };
  if (std::ranges::count(version, '.') < 2 || !std::ranges::all_of(version, is_allowed)) {
    throw std::runtime_error(
        fmt::format("'{}' is not a release number such as {}", version, kPinnedVersion));
  }
}

const std::string& python_interpreter() {
  static const std::string interpreter = find_python();
  return interpreter;
}

std::filesystem::path python_package(std::string_view version) {
  require_release_number(version);
  return cached_folder(fmt::format("python-{}", version), [&](const std::filesystem::path& folder) {
    fmt::print(stderr, "selfuzz: installing the Python host, sel-lang {}\n", version);
    run_pip({"install", "--no-deps", "--no-compile", "--only-binary", ":all:", "--target", folder,
             fmt::format("sel-lang=={}", version)});
    // Bytecode that is checked by hash stays valid in a copy, and notices any edit.
    output_of({{python_interpreter(), "-m", "compileall", "-q", "--invalidation-mode",
                "checked-hash", folder / "sel"}});
  });
}

std::filesystem::path source_archive() { return cached_folder(archive_name(), download_archive); }

std::optional<std::filesystem::path> cached_source_archive() {
  if (!std::filesystem::exists(corpus::cache_folder() / archive_name())) return std::nullopt;
  return source_archive();
}

std::filesystem::path refresh_source_archive() {
  return cached_folder(archive_name(), download_archive, /*refresh=*/true);
}

}  // namespace selfuzz::harness
