#include "harness/rust_build.h"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "corpus/file.h"
#include "corpus/hash.h"
#include "corpus/paths.h"
#include "harness/cache.h"
#include "harness/packages.h"
#include "harness/process.h"

namespace selfuzz::harness {
namespace {

std::filesystem::path adapter_package() { return corpus::data_path("harness/adapters/rust"); }

// A hash of a package's manifest and sources.
uint64_t fingerprint(const std::filesystem::path& package, uint64_t seed) {
  std::set<std::filesystem::path> files = {package / "Cargo.toml"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(package / "src"))
    if (entry.is_regular_file()) files.insert(entry.path());
  for (const auto& file : files) seed = corpus::hash(corpus::read_file(file), seed);
  return seed;
}

// Copies the adapter's package, with `requirement` as its dependency on the host.
void write_package(const std::filesystem::path& folder, std::string_view requirement) {
  std::filesystem::copy(adapter_package() / "src", folder / "src",
                        std::filesystem::copy_options::recursive);
  std::string manifest = corpus::read_file(adapter_package() / "Cargo.toml");
  const size_t line = manifest.find("\nsel-lang = ") + 1;
  manifest.replace(line, manifest.find('\n', line) - line,
                   fmt::format("sel-lang = {}", requirement));
  corpus::write_atomically(folder / "Cargo.toml", manifest);
}

// The cargo on PATH, unless it is too old for the host and hides the system's.
Command cargo_command() {
  constexpr int kLeastMinorVersion = 85;
  for (const std::string_view folder : {"", "/usr/bin/"}) {
    const auto cargo = find_program(fmt::format("{}cargo", folder));
    if (cargo.empty()) continue;
    const std::string version = run_to_completion({{cargo, "--version"}}).output;
    constexpr std::string_view kPrefix = "cargo 1.";
    int minor = 0;
    if (version.starts_with(kPrefix))
      std::from_chars(version.data() + kPrefix.size(), version.data() + version.size(), minor);
    if (minor >= kLeastMinorVersion)
      return {.arguments = {cargo}, .environment = {fmt::format("RUSTC={}rustc", folder)}};
  }
  throw std::runtime_error(fmt::format(
      "the Rust host needs cargo 1.{} or later (Debian 12: cargo-web)", kLeastMinorVersion));
}

std::filesystem::path build_adapter(std::string_view label, std::string_view requirement,
                                    uint64_t host_fingerprint) {
  constexpr std::string_view kProgram = "selfuzz-adapter";
  const auto build = [&](const std::filesystem::path& folder) {
    Command cargo = cargo_command();
    fmt::print(stderr, "selfuzz: building the Rust host, {} (up to two minutes)\n", label);
    // Every version shares one target folder, and so the builds of its dependencies.
    const auto target = corpus::cache_folder() / "rust/target";
    const Descriptor lock = lock_cache("rust");
    // Only now, so that cargo sees sources that are newer than the last build.
    write_package(folder, requirement);
    cargo.folder = folder;
    cargo.arguments.insert(cargo.arguments.end(),
                           {"build", "--release", "--quiet", "--target-dir", target});
    cargo.environment.push_back("RUSTC_WRAPPER=" + (adapter_package() / "instrument.sh").string());
    output_of(cargo);
    std::filesystem::copy_file(target / "release" / kProgram, folder / kProgram);
  };
  const uint64_t key = fingerprint(adapter_package(), host_fingerprint);
  return cached_folder(fmt::format("rust-{}-{:016x}", label, key), build) / kProgram;
}

}  // namespace

std::filesystem::path rust_adapter_for_release(std::string_view version) {
  require_release_number(version);
  return build_adapter(version, fmt::format("\"={}\"", version), 0);
}

std::filesystem::path rust_adapter_for_folder(const std::filesystem::path& folder) {
  return build_adapter("local", fmt::format("{{ path = '''{}''' }}", folder.string()),
                       fingerprint(folder, 0));
}

}  // namespace selfuzz::harness
