#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::harness {

// How to start a program.
struct Command {
  // The first is the program: a path, or a name to look for on PATH.
  std::vector<std::string> arguments;
  // The working folder; empty for ours.
  std::filesystem::path folder;
  // NAME=VALUE, on top of our own environment.
  std::vector<std::string> environment;
  // A cap on its address space in bytes; 0 for none.
  uint64_t address_space = 0;
  // Asks for the same addresses in every run, so that hashing a pointer gives the same coverage.
  bool fixed_addresses = false;

  // As one would type it into a shell.
  std::string text() const;
};

// A shell command line, to which further arguments are appended.
Command shell_command(std::string_view line);

// Empty if PATH has no such program.
std::filesystem::path find_program(std::string_view name);

}  // namespace selfuzz::harness
