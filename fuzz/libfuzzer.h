// libFuzzer's C hooks, as one interface.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::fuzz {

class Target {
 public:
  virtual ~Target() = default;

  // Comes before each mutation, with a number that depends on libFuzzer's -seed.
  virtual void offer_seed(unsigned /*seed*/) {}
  // Both take any bytes, do no host work, and return at most `max_size` bytes. A crossover may
  // decline.
  virtual std::string mutate(std::string_view input, size_t max_size) = 0;
  virtual std::optional<std::string> cross(std::string_view input, std::string_view donor,
                                           size_t max_size) = 0;
  // False keeps the input out of libFuzzer's corpus.
  virtual bool test(std::string_view input) = 0;
};

// Where the hooks go. The target must outlive them.
void install_target(Target& target);
// The body of LLVMFuzzerTestOneInput.
int test_one_input(const unsigned char* data, size_t size);

// Runs libFuzzer in this process, with these flags, until the target ends the process.
[[noreturn]] void run_libfuzzer(Target& target, std::vector<std::string> flags);

// One of libFuzzer's own mutations. Only from within Target::mutate.
std::string mutate_bytes(std::string_view input, size_t max_size);

}  // namespace selfuzz::fuzz
