#include "harness/planted_host.h"

#include <fmt/core.h>

#include <stdexcept>

#include "harness/packages.h"

namespace selfuzz::harness {
namespace {

size_t place_of(const HostEdit& edit, std::string_view text) {
  const auto refuse = [&](std::string_view why) {
    return std::runtime_error(
        fmt::format("cannot plant a fault: '{}' {} {}", edit.before, why, edit.file.string()));
  };
  const size_t place = text.find(edit.before, edit.offset.value_or(0));
  if (place == std::string_view::npos) throw refuse("is not in");
  if (edit.offset && place != *edit.offset) throw refuse("is not at that offset in");
  if (!edit.offset && place != text.rfind(edit.before)) throw refuse("occurs more than once in");
  return place;
}

}  // namespace

PlantedHost::PlantedHost(const std::vector<HostEdit>& edits) {
  std::filesystem::copy(python_package() / "sel", folder() / "sel",
                        std::filesystem::copy_options::recursive);
  for (const HostEdit& edit : edits) {
    const auto path = folder() / "sel" / edit.file;
    std::string text = corpus::read_file(path);
    corpus::write_atomically(path,
                             text.replace(place_of(edit, text), edit.before.size(), edit.after));
  }
}

std::string PlantedHost::host_option(std::string_view name) const {
  return fmt::format("{}=python:{}", name, folder().string());
}

}  // namespace selfuzz::harness
