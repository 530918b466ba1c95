#include "bench/ruler/scripts.h"

#include "corpus/file.h"
#include "corpus/hash.h"
#include "corpus/paths.h"
#include "harness/cache.h"
#include "harness/packages.h"
#include "harness/process.h"

namespace selfuzz::ruler {

std::filesystem::path script_path(std::string_view name) {
  return corpus::data_path(std::filesystem::path("bench/ruler") / name);
}

std::filesystem::path script_results(std::string_view name, std::vector<std::string> arguments) {
  std::string key = std::string(harness::kPinnedVersion) + corpus::read_file(script_path(name)) +
                    corpus::read_file(script_path("fault_sites.py"));
  for (const std::string& argument : arguments) key += ' ' + argument;
  arguments.insert(arguments.begin(), {harness::python_interpreter(), "-B", "-S", script_path(name),
                                       harness::python_package()});
  return harness::cached_folder(
      "ruler-script-" + corpus::hash_name(key), [&](const std::filesystem::path& folder) {
        corpus::write_atomically(folder / "output.json",
                                 harness::output_of({.arguments = arguments, .folder = folder}));
      });
}

}  // namespace selfuzz::ruler
