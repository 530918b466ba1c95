// Entries of corpus::cache_folder(), which several processes may want at once.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "harness/descriptor.h"

namespace selfuzz::harness {

// Waits for an exclusive lock of that name, and holds it until the descriptor closes.
Descriptor lock_cache(std::string_view name);

// The cache's folder of that name. If it is missing, or `refresh` is set, `fill` is given an empty
// folder, which then takes its place in one step. If `fill` throws, the cache is as it was.
std::filesystem::path cached_folder(std::string_view name,
                                    const std::function<void(const std::filesystem::path&)>& fill,
                                    bool refresh = false);

}  // namespace selfuzz::harness
