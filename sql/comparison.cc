#include "sql/comparison.h"

#include <fmt/format.h>

#include "gen/sql/schema.h"
#include "model/text.h"
#include "sql/bindings.h"
#include "sql/determined.h"
#include "sql/excuses.h"
#include "sql/rows.h"

namespace selfuzz::sql {
namespace {

// What goes around an expression, so that it gives one cell for each of these choices.
std::string select_tail(const std::vector<RowChoice>& choices, bool all_of_them) {
  std::vector<std::string> sources;
  std::vector<std::string> ids;
  std::vector<std::vector<std::string>> conditions(choices.size());
  for (size_t table = 0; table < std::size(kRowAliases); ++table) {
    if (!choices.front().positions[table]) continue;
    const std::string_view alias = kRowAliases[table];
    sources.push_back(
        fmt::format("{} {}", model::ascii_lower(gen::sql::tables()[table].name), alias));
    ids.push_back(fmt::format("{}.id", alias));
    for (size_t each = 0; each < choices.size() && !all_of_them; ++each)
      conditions[each].push_back(std::to_string(*choices[each].positions[table] + 1));
  }
  if (sources.empty()) return " AS answer";
  std::string where;
  for (size_t each = 0; each < choices.size() && !all_of_them; ++each) {
    where += fmt::format("{} ({}) = ({})", each == 0 ? " WHERE" : " OR", fmt::join(ids, ", "),
                         fmt::join(conditions[each], ", "));
  }
  return fmt::format(" AS answer FROM {}{} ORDER BY {}", fmt::join(sources, ", "), where,
                     fmt::join(ids, ", "));
}

bool is_of_kind(const model::Value& value, std::string_view kind) {
  if (value.is_null() || kind == "UNKNOWN") return true;
  if (kind == "NUM") return value.kind() == model::Kind::text && is_numeral(value.scalar());
  return value.kind() == (kind == "BOOL"  ? model::Kind::boolean
                          : kind == "BIN" ? model::Kind::bin
                                          : model::Kind::text);
}

// Joined rows in the columns that SQL has for them. A NULL of the right side is not promoted.
model::Value without_binders(const model::Value& joined, const model::Value& from_database) {
  if (from_database.size() == 0) return joined;
  const model::Value& columns = from_database.child(0);
  model::Value rows = model::Value::list();
  for (size_t index = 0; index < joined.size(); ++index) {
    model::Value row;
    for (size_t column = 0; column < columns.size(); ++column) {
      const model::Value* field = joined.child(index).find(columns.key(column));
      row.set(columns.key(column), field == nullptr ? model::Value() : *field);
    }
    rows.append(std::move(row));
  }
  return rows;
}

class Comparer {
 public:
  Comparer(const Bench& bench, const Rule& rule, const model::Node& program)
      : bench_(bench), rule_(rule), program_(program), memory_(program, bench.tables) {}

  Comparison run(const Translation& translation) {
    const auto& [expression, statement, planned, hybrid] = translation;
    result_.translated = expression || statement || planned;
    if (expression) compare_expression(*expression);
    if (result_.mismatch || (!statement && !planned)) return std::move(result_);
    const auto answer = memory_.reads_a_row() ? std::nullopt : memory_.evaluate();
    if (!answer) {
      result_.excuses.insert(kSelRaises);
      return std::move(result_);
    }
    if (statement) compare_statement(*statement, *answer);
    const bool same = statement && planned && !hybrid && statement->inlined == planned->inlined;
    if (planned && !same && !result_.mismatch) compare_plan(*planned, hybrid, *answer);
    return std::move(result_);
  }

 private:
  using Judge = std::function<std::optional<Mismatch>(const model::Value& rows)>;

  void execute(const Fragment& fragment, std::string_view head, std::string_view tail,
               const Judge& judge) {
    caveats_ = &fragment.caveats;
    const auto whole = [&](std::string_view text) {
      return fmt::format("{}{}{}", head, text, tail);
    };
    std::vector<Statement> forms{{whole(fragment.inlined)}};
    if (fragment.prepared.text != fragment.inlined || !fragment.prepared.parameters.empty())
      forms.push_back({whole(fragment.prepared.text), fragment.prepared.parameters});
    std::optional<std::string> judged;
    for (const Statement& form : forms) {
      const QueryResult rows = bench_.database.query(form);
      if (!rows) {
        result_.compared = true;
        result_.mismatch = {.rejection = rows.error(), .in_database = rows.error().message};
      } else if (std::string seen = dump(*rows); judged != seen) {
        judged = std::move(seen);
        result_.mismatch = judge(*rows);
      }
      if (!result_.mismatch) continue;
      result_.mismatch->only_prepared = &form != &forms.front();
      result_.mismatch->caveats = fragment.caveats;
      result_.mismatch->sql = form.text;
      return;
    }
  }

  // Whether a gap is none, or one that a caveat names. Counts the caveat.
  bool settles(Gap gap) {
    if (gap == Gap::none) return true;
    const std::string_view caveat = caveat_tolerating(gap, *caveats_);
    if (caveat.empty()) return false;
    result_.excuses.insert(caveat);
    result_.tolerated = std::max(result_.tolerated, gap);
    result_.tolerated_by = caveat;
    return true;
  }

  void compare_expression(const Fragment& fragment) {
    std::vector<RowChoice> choices;
    std::vector<model::Value> answers;
    const std::vector<RowChoice> all = memory_.choices();
    for (const RowChoice& choice : all) {
      if (auto answer = memory_.evaluate(choice)) {
        choices.push_back(choice);
        answers.push_back(*std::move(answer));
      }
    }
    if (choices.size() < all.size()) result_.excuses.insert(kSelRaises);
    if (choices.empty()) return;
    const auto judge = [&](const model::Value& rows) -> std::optional<Mismatch> {
      result_.compared = true;
      if (rows.size() != answers.size())
        return Mismatch{.gap = Gap::rows, .in_database = dump(rows)};
      for (size_t row = 0; row < rows.size(); ++row) {
        const model::Value& cell = rows.child(row).child(0);
        Gap gap = gap_between(answers[row], cell);
        if (gap == Gap::none && !is_of_kind(answers[row], fragment.kind)) gap = Gap::kind;
        if (settles(gap)) continue;
        return Mismatch{
            .gap = gap,
            .row = choices[row],
            .in_memory = dump(answers[row]),
            .in_database = dump(cell) + (gap == Gap::kind ? " as " + fragment.kind : "")};
      }
      return std::nullopt;
    };
    execute(fragment, "SELECT ", select_tail(choices, choices.size() == all.size()), judge);
    if (result_.mismatch && result_.mismatch->in_memory.empty()) {
      result_.mismatch->row = choices.front();
      result_.mismatch->in_memory = dump(answers.front());
    }
  }

  void compare_statement(const Fragment& fragment, const model::Value& answer) {
    const bool has_rows = answer.size() > 0;
    execute(fragment, "", "", [&](const model::Value& rows) -> std::optional<Mismatch> {
      if (has_rows && answer.child(0).is_list()) {
        result_.excuses.insert(kBucketKeys);
        return std::nullopt;
      }
      if (!has_rows || answer.child(0).find("_1") == nullptr)
        return judge_rows(answer, answer, rows);
      result_.excuses.insert(kJoinBinders);
      return judge_rows(answer, without_binders(answer, rows), rows);
    });
    if (result_.mismatch && result_.mismatch->rejection) result_.mismatch->in_memory = dump(answer);
  }

  void compare_plan(const Fragment& fragment, bool hybrid, const model::Value& answer) {
    execute(fragment, "", "", [&](const model::Value& rows) -> std::optional<Mismatch> {
      if (!hybrid) return judge_rows(answer, answer, rows);
      const auto distinct =
          bench_.translators.resume(rule_, rows, memory_.named_tables(), bench_.finishers);
      for (const auto& [hosts, line] : distinct) {
        auto mismatch = judge_resumed(answer, line);
        if (!mismatch) continue;
        if (distinct.size() > 1) mismatch->only_hosts = hosts;
        return mismatch;
      }
      return std::nullopt;
    });
    if (!result_.mismatch) return;
    result_.mismatch->in_plan = true;
    result_.mismatch->in_memory = dump(answer);
  }

  std::optional<Mismatch> judge_resumed(const model::Value& answer, std::string_view line) {
    const auto resumed = parse_resumed(line);
    if (resumed) return judge_rows(answer, answer, *resumed);
    // Only PostgreSQL tells its client that a computed column is boolean.
    if (resumed.error().starts_with("!E_NOT_BOOL") && rule_.target.dialect != Dialect::postgresql) {
      result_.excuses.insert(kUntypedBooleans);
      return std::nullopt;
    }
    result_.compared = true;
    return Mismatch{.gap = Gap::rows, .in_database = resumed.error()};
  }

  std::optional<Mismatch> judge_rows(const model::Value& answer, const model::Value& expected,
                                     const model::Value& rows) {
    const Tolerance tolerated = [&](Gap gap) { return !caveat_tolerating(gap, *caveats_).empty(); };
    Gap gap = gap_between_rows(expected, rows, {}, tolerated);
    if (gap != Gap::none) {
      // Most results match as they are, so only now is it worth asking what had to match.
      const auto matches = [&](std::span<const size_t> ranks) {
        return gap == Gap::order && gap_between_rows(expected, rows, ranks, tolerated) == Gap::none;
      };
      const Determined determined = determined_part(program_, bench_.tables, answer, matches);
      if (!determined.count || (!determined.multiset && gap != Gap::rows)) {
        result_.excuses.insert(kUndetermined);
        return std::nullopt;
      }
      gap = gap_between_rows(expected, rows, determined.ranks, tolerated);
    }
    result_.compared = true;
    if (settles(gap)) return std::nullopt;
    return Mismatch{.gap = gap, .in_memory = dump(expected), .in_database = dump(rows)};
  }

  const Bench& bench_;
  const Rule& rule_;
  const model::Node& program_;
  Memory memory_;
  // Of the fragment being run.
  const std::vector<std::string>* caveats_ = nullptr;
  Comparison result_;
};

}  // namespace

Comparison compare(const Bench& bench, const Rule& rule, const model::Node& program,
                   const Translation& translation) {
  return Comparer(bench, rule, program).run(translation);
}

}  // namespace selfuzz::sql
