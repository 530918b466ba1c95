#include "triage/known.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "corpus/file.h"
#include "corpus/paths.h"
#include "corpus/text.h"
#include "gen/shrink/runs.h"

namespace selfuzz::triage {
namespace {

// Without what a roster adds to tell two copies apart: python@0.10.0, python-2.
std::string implementation_of(std::string_view name) {
  const size_t stem = name.find_last_not_of("0123456789");
  if (stem != std::string_view::npos && stem + 1 < name.size() && name[stem] == '-') {
    name = name.substr(0, stem);
  }
  return std::string(name.substr(0, name.find('@')));
}

class EntryReader {
 public:
  EntryReader(const toml::node& entry, std::string_view origin) : entry_(entry), origin_(origin) {}

  Known read() const {
    if (!entry_.is_table()) fail(entry_, "each finding must be a [[finding]] table");
    Known known;
    for (const auto& [key, value] : *entry_.as_table()) read_field(key.str(), value, known);
    if (known.id.empty() || known.hosts.empty() || known.symptom.empty()) {
      fail(entry_, "a finding must have id, hosts and symptom");
    }
    if (entry_.as_table()->contains("program") && entry_.as_table()->contains("pumped")) {
      fail(entry_, "a finding has a program or a pumped one, not both");
    }
    return known;
  }

 private:
  [[noreturn]] void fail(const toml::node& at, std::string_view cause) const {
    corpus::fail_at(origin_, at.source().begin.line, cause);
  }

  std::string text(const toml::node& value, std::string_view what) const {
    if (!value.is_string()) fail(value, fmt::format("{} must be text in quotes", what));
    return value.as_string()->get();
  }

  void read_field(std::string_view key, const toml::node& value, Known& known) const {
    const std::map<std::string_view, std::string*> texts = {{"id", &known.id},
                                                            {"kind", &known.kind},
                                                            {"symptom", &known.symptom},
                                                            {"program", &known.program},
                                                            {"note", &known.note}};
    if (texts.contains(key)) {
      *texts.at(key) = text(value, key);
      const auto is_plain = [](uint8_t byte) { return std::isalnum(byte) != 0 || byte == '-'; };
      if (key == "id" && !std::ranges::all_of(known.id, is_plain)) {
        fail(value, "id names a file, so it may hold only letters, digits and -");
      }
    } else if (key == "pumped") {
      auto program = gen::shrink::expand(text(value, key));
      if (!program) fail(value, "pumped must write each repeat as «unit»×count, 64 MB at most");
      known.program = std::move(*program);
    } else if (key == "fixed") {
      if (!value.is_boolean()) fail(value, "fixed must be true or false");
      known.fixed = value.as_boolean()->get();
    } else if (key == "needs") {
      if (!value.is_array()) fail(value, R"(needs must be a list, such as ["LEFT", "negative"])");
      for (const auto& need : *value.as_array()) known.needs.push_back(text(need, "a need"));
    } else if (key == "hosts") {
      if (!value.is_table()) fail(value, R"(hosts must be a table, such as { rust = "0.10.4" })");
      for (const auto& [host, version] : *value.as_table()) {
        known.hosts.emplace(host.str(), text(version, "a version"));
      }
    } else {
      fail(value, fmt::format("a finding has no field \"{}\"", key));
    }
  }

  const toml::node& entry_;
  std::string_view origin_;
};

std::string toml_text(const std::string& text, bool raw_if_shorter = false) {
  auto flags = toml::format_flags::allow_unicode_strings;
  if (raw_if_shorter && text.find_first_of("\n\r'") == std::string::npos) {
    flags |= toml::format_flags::allow_literal_strings;
  }
  std::ostringstream written;
  written << toml::toml_formatter(toml::value(text), flags);
  return written.str();
}

}  // namespace

Known Known::of(const corpus::Finding& finding) {
  Known known{finding.id,    finding.kind,    {},          finding.symptom,
              finding.needs, finding.program, finding.note};
  for (const corpus::HostAnswer& answer : finding.answers) {
    if (std::ranges::count(finding.witnesses, answer.host) == 0) continue;
    known.hosts.emplace(implementation_of(answer.host), answer.version);
  }
  return known;
}

std::vector<std::string> Known::hosts_in(std::span<const harness::HostInfo> roster) const {
  std::vector<std::string> names;
  for (const harness::HostInfo& host : roster) {
    const auto listed = hosts.find(implementation_of(host.name));
    if (listed != hosts.end() &&
        (fixed || listed->second.empty() || listed->second == host.version)) {
      names.push_back(host.name);
    }
  }
  std::ranges::sort(names);
  return names;
}

std::vector<Known> parse_known(std::string_view toml, std::string_view origin) try {
  std::vector<Known> entries;
  for (const toml::table file = toml::parse(toml, origin); const auto& [key, value] : file) {
    const size_t line = value.source().begin.line;
    if (key == "finding" && value.is_array()) {
      for (const auto& entry : *value.as_array())
        entries.push_back(EntryReader(entry, origin).read());
    } else if (key == "finding") {
      corpus::fail_at(origin, line, "write each finding as [[finding]], with two brackets");
    } else if (key != "format") {
      corpus::fail_at(origin, line, fmt::format("expected [[finding]], not \"{}\"", key.str()));
    } else if (!value.is_integer()) {
      corpus::fail_at(origin, line, "format must be a whole number, without quotes");
    } else if (value.as_integer()->get() > kKnownFormat) {
      corpus::fail_at(origin, line, fmt::format("this selfuzz reads format {}", kKnownFormat));
    }
  }
  return entries;
} catch (const toml::parse_error& error) {
  corpus::fail_at(origin, error.source().begin.line, error.description());
}

std::vector<Known> read_known(const std::filesystem::path& file) {
  return parse_known(corpus::read_file(file), file.string());
}

std::string format_known(const Known& known) {
  if (!corpus::is_utf8(known.program)) {
    throw std::runtime_error(fmt::format("the program of {} is not UTF-8", known.id));
  }
  std::vector<std::string> hosts;
  for (const auto& [host, version] : known.hosts) {
    const bool bare =
        std::ranges::all_of(host, [](uint8_t byte) { return std::isalnum(byte) != 0; });
    hosts.push_back(fmt::format("{} = {}", bare ? host : toml_text(host), toml_text(version)));
  }
  std::vector<std::string> needs;
  needs.reserve(known.needs.size());
  for (const std::string& need : known.needs) needs.push_back(toml_text(need));
  const auto pumped = gen::shrink::compact(known.program);
  return fmt::format(
      "[[finding]]\nid = {}\nkind = {}\nhosts = {{ {} }}\nsymptom = {}\nneeds = [{}]\n{} = "
      "{}\nnote = {}\n{}",
      toml_text(known.id), toml_text(known.kind), fmt::join(hosts, ", "), toml_text(known.symptom),
      fmt::join(needs, ", "), pumped ? "pumped" : "program",
      toml_text(pumped.value_or(known.program), true), toml_text(known.note),
      known.fixed ? "fixed = true\n" : "");
}

size_t append_known(const std::filesystem::path& file, std::span<const Known> entries) {
  const corpus::FolderLock lock(file.parent_path());
  std::string text = std::filesystem::exists(file) ? corpus::read_file(file)
                                                   : fmt::format("format = {}\n", kKnownFormat);
  std::vector<Known> listed = parse_known(text, file.string());
  const size_t before = listed.size();
  for (const Known& entry : entries) {
    const auto is_it = [&](const Known& other) {
      return other.id == entry.id && other.hosts == entry.hosts;
    };
    if (std::ranges::any_of(listed, is_it)) continue;
    text += (text.ends_with('\n') ? "\n" : "\n\n") + format_known(entry);
    listed.push_back(entry);
  }
  corpus::write_atomically(std::filesystem::weakly_canonical(file), text,
                           corpus::Durability::power);
  return listed.size() - before;
}

std::filesystem::path shipped_known_file() { return corpus::data_path("corpus/known.toml"); }

}  // namespace selfuzz::triage
