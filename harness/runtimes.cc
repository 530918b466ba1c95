#include "harness/runtimes.h"

#include <fmt/core.h>

#include <stdexcept>

#include "corpus/paths.h"
#include "harness/checkout.h"
#include "harness/packages.h"
#include "harness/rust_build.h"

namespace selfuzz::harness {
namespace {

namespace fs = std::filesystem;

std::string adapter_file(std::string_view name) {
  return corpus::data_path(fs::path("harness/adapters") / name).string();
}

Command python_command(const fs::path& folder) {
  // -S keeps an installed copy of the host out of reach, and saves start-up time.
  return {.arguments = {python_interpreter(), "-S", adapter_file("python_host.py"), folder},
          .environment = {"PYTHONHASHSEED=0"},
          .address_space = kHostMemory};
}

Command rust_command(const fs::path& program) {
  return {.arguments = {program}, .address_space = kHostMemory, .fixed_addresses = true};
}

Command js_command(const fs::path& folder) {
  return {{"node", fmt::format("--max-old-space-size={}", kHostMemory >> 20),
           adapter_file("js_host.mjs"), folder}};
}

Command php_command(const fs::path& folder) {
  return {{"php", "-d", fmt::format("memory_limit={}", kHostMemory), "-d", "display_errors=stderr",
           adapter_file("php_host.php"), folder}};
}

Command lisp_command(const fs::path& folder) {
  return {{"sbcl", "--dynamic-space-size", fmt::format("{}MB", kHostMemory >> 20), "--script",
           adapter_file("lisp_host.lisp"), folder}};
}

struct Runtime {
  std::string_view language;
  // The file that marks the folder of the host's sources.
  std::string_view marker;
  Command (*from_folder)(const fs::path& folder);
  // Null where we install no published package.
  Command (*from_release)(std::string_view version);
  // For Python and Rust, about three times what the slowest conformance case needs.
  double seconds_per_unit;
  bool is_compiled = false;
};

constexpr Runtime kRuntimes[] = {
    {"python", "sel/__init__.py", python_command,
     [](std::string_view version) { return python_command(python_package(version)); }, 30e-6},
    {"rust", "Cargo.toml",
     [](const fs::path& folder) { return rust_command(rust_adapter_for_folder(folder)); },
     [](std::string_view version) { return rust_command(rust_adapter_for_release(version)); }, 3e-6,
     true},
    {"js", "sel.mjs", js_command, nullptr, 8e-6},
    {"php", "bootstrap.php", php_command, nullptr, 30e-6},
    {"lisp", "sel-lang.asd", lisp_command, nullptr, 8e-6},
};

const Runtime* find_runtime(std::string_view language) {
  for (const Runtime& runtime : kRuntimes)
    if (runtime.language == language) return &runtime;
  return nullptr;
}

// The user may name the sources, the host's folder in a checkout, or the checkout.
fs::path find_sources(const Runtime& runtime, const fs::path& given) {
  const fs::path in_checkout = given / runtime.language;
  for (const auto& folder : {given, given / "src", in_checkout, in_checkout / "src"})
    if (fs::exists(folder / runtime.marker)) return fs::canonical(folder);
  throw std::runtime_error(fmt::format("no {} host in '{}': found no {}", runtime.language,
                                       given.string(), runtime.marker));
}

}  // namespace

Launch launch_adapter(std::string_view text) {
  const std::string_view language = text.substr(0, text.find_first_of("@:"));
  const std::string_view rest = text.substr(language.size());
  Launch launch{.info = {.name = std::string(language), .persistent = true},
                .seconds_per_unit = seconds_per_unit(language)};
  const Runtime* runtime = find_runtime(language);
  if (language == "adapter" && rest.starts_with(':')) {
    launch.info.origin = rest.substr(1);
    launch.command = shell_command(rest.substr(1));
  } else if (runtime == nullptr) {
    throw std::runtime_error(fmt::format(
        "unknown host '{}': --host takes python[@VERSION], rust[@VERSION], LANGUAGE:FOLDER for "
        "python, rust, js, php or lisp, or adapter:COMMAND. Use --batch for any other.",
        text));
  } else if (rest.starts_with(':')) {
    const fs::path folder = find_sources(*runtime, rest.substr(1));
    launch.checkout = checkout_around(folder);
    launch.info.version =
        declared_version(fs::exists(folder / "Cargo.toml") ? folder : launch.checkout);
    launch.info.origin = folder;
    launch.command = runtime->from_folder(folder);
  } else if (runtime->from_release == nullptr) {
    throw std::runtime_error(fmt::format(
        "no published {0} host is supported: name its sources, as in --host {0}:FOLDER", language));
  } else {
    launch.info.version = rest.empty() ? kPinnedVersion : rest.substr(1);
    launch.command = runtime->from_release(launch.info.version);
    launch.info.origin = launch.command.arguments.front();
  }
  return launch;
}

bool has_adapter(std::string_view language) { return find_runtime(language) != nullptr; }

bool is_interpreted(std::string_view language) {
  return has_adapter(language) && !find_runtime(language)->is_compiled;
}

double seconds_per_unit(std::string_view name) {
  const Runtime* runtime = find_runtime(name);
  return runtime != nullptr ? runtime->seconds_per_unit : Launch().seconds_per_unit;
}

}  // namespace selfuzz::harness
