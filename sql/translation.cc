#include "sql/translation.h"

#include <boost/algorithm/string/finder.hpp>
#include <boost/algorithm/string/iter_find.hpp>

#include "corpus/json.h"
#include "sql/wire.h"

namespace selfuzz::sql {
namespace {

constexpr std::string_view kLanes[] = {"expression", "statement", "plan"};

std::optional<Fragment> parse_fragment(const Json& data) {
  if (data.is_null() || data.contains("error")) return std::nullopt;
  return Fragment{data.at("inline"),
                  {data.at("prepared"), data.at("params")},
                  data.at("kind"),
                  data.at("caveats")};
}

// A stock runner's three lanes, in the shape of an adapter's.
Json lanes_of_stock_line(std::string_view line) {
  std::vector<std::string> texts;
  boost::iter_split(texts, line, boost::first_finder(" || "));
  // SQL has that operator too, and then the lanes cannot be told apart.
  if (texts.size() != std::size(kLanes)) return {{"expression", {{"inline", line}}}};
  Json lanes;
  for (size_t lane = 0; lane < texts.size(); ++lane) {
    const bool refused = texts[lane].starts_with('!');
    lanes[kLanes[lane]][refused ? "error" : "inline"] = texts[lane].substr(refused ? 1 : 0);
  }
  return lanes;
}

Json lanes_of(std::string_view line) {
  Json lanes = Json::parse(line, nullptr, false);
  return lanes.is_object() ? lanes : lanes_of_stock_line(line);
}

std::string difference_in_lane(const Json& one, const Json& other) {
  if (!one.is_object() || !other.is_object()) return "shape";
  if (one.contains("error") || other.contains("error")) return "refusal";
  for (const char* field : {"kind", "inline", "prepared", "params", "caveats", "source", "tables"})
    if (one.value(field, Json()) != other.value(field, Json())) return field;
  return difference_in_lane(one.value("statement", Json()), other.value("statement", Json()));
}

}  // namespace

std::optional<Translation> parse_translation(std::string_view line) try {
  const Json data = Json::parse(line);
  Translation translation;
  if (data.contains("error")) return translation;
  translation.expression = parse_fragment(data.at("expression"));
  // For a pipeline, translate() gives the statement once more.
  if (translation.expression && translation.expression->kind == "STATEMENT")
    translation.expression.reset();
  translation.statement = parse_fragment(data.at("statement"));
  if (const Json& plan = data.at("plan"); !plan.contains("error")) {
    translation.planned = parse_fragment(plan.at("statement"));
    translation.hybrid = plan.at("kind") == "hybrid";
  }
  return translation;
} catch (const Json::exception&) {
  return std::nullopt;
}

std::expected<model::Value, std::string> parse_resumed(std::string_view line) try {
  const Json data = corpus::parse_json<uint8_t>(line);
  if (data.contains("error")) return std::unexpected("!" + data.at("error").get<std::string>());
  return decode(data.at("value"));
} catch (const std::exception&) {
  return std::unexpected(std::string(line));
}

std::string disagreement_between(std::string_view one, std::string_view other) {
  if (one == other) return "";
  const Json left = lanes_of(one);
  const Json right = lanes_of(other);
  if (left == right) return "";
  if (left.contains("error") || right.contains("error")) return "compile error";
  for (const std::string_view lane : kLanes) {
    const Json ours = left.value(lane, Json());
    const Json theirs = right.value(lane, Json());
    if (ours != theirs) return (lane == "plan" ? "plan: " : "") + difference_in_lane(ours, theirs);
  }
  return "shape";
}

}  // namespace selfuzz::sql
