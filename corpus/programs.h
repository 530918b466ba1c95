#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "corpus/finding.h"

namespace selfuzz::corpus {

// Four times SEL's cap on a text.
inline constexpr size_t kMaxProgramBytes = size_t{64} << 20;

struct Program {
  // The file, and the record, case or line within it.
  std::string origin;
  // With directives; a conformance case's setup becomes one.
  std::string text;
  // The record, if the file is a finding.
  std::shared_ptr<const Finding> finding;
};

// Every program of a file, by its extension: .selc, .selt, .md, .json (a finding), and any other
// as one program, byte for byte, which covers .sel and libFuzzer's artifacts.
//
// A folder is read with its subfolders, in order of name. There a finding's record stands for the
// files beside it, and files with other extensions are left out.
//
// A campaign's folder, at any depth, stands for its subfolder `part`.
//
// Throws std::runtime_error for a missing or malformed file. If `warnings` is given, a malformed
// file within a folder is skipped instead, and named there, as is a whole file that was likely
// not meant as one program.
std::vector<Program> read_programs(const std::filesystem::path& path,
                                   std::vector<std::string>* warnings = nullptr,
                                   std::string_view part = "corpus");

// That subfolder if `path` is a campaign's --out folder, or else `path` itself.
std::filesystem::path campaign_part(const std::filesystem::path& path, std::string_view part);

}  // namespace selfuzz::corpus
