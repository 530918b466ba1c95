// What section 8 of the specification promises of every binding.
#include <boost/algorithm/string/replace.hpp>

#include "check/probes.h"

namespace selfuzz::check {
namespace {

enum ProbeFlags : uint8_t { kOptional = 1, kRecent = 2 };

struct ProbeRow {
  std::string_view name;
  // With " | " between words.
  std::string_view script;
  std::string_view expected;
  int flags = 0;
};

// clang-format off
constexpr ProbeRow kProbeRows[] = {
    {"make.none", "none | dump", "-"},
    {"make.null", "null | is_null", "true", kRecent},
    {"make.text", "'é\"😀 | text | dump", R"(t"é\"😀")"},
    {"make.text.empty", "' | text | dump", R"(t"")"},
    {"make.text.keeps-digits", "'007 | text | dump", R"(t"007")"},
    {"make.text.malformed", "malformed | text | dump", "!E_UTF8", kOptional | kRecent},
    {"make.num.canonical", "'007.50 | num | dump", R"(t"7.50")"},
    {"make.num.negative-zero", "'-0.0 | num | dump", R"(t"0.0")"},
    {"make.num.wide", "'123456789012345678901234567890.1 | num | as_text", "123456789012345678901234567890.1"},
    {"make.num.word", "'x | num | dump", "!E_NOT_NUM"},
    {"make.num.exponent", "'1e3 | num | dump", "!E_NOT_NUM"},
    {"make.num.padded", "' 1 | num | dump", "!E_NOT_NUM"},
    {"make.int", "'-9007199254740991 | integer | int | dump", R"(t"-9007199254740991")"},
    {"make.int.fraction", "'1.5 | float | int | dump", "!E_BAD_ARG", kOptional | kRecent},
    {"make.bin", "'00ff80 | bytes | bin | dump", "b00ff80"},
    {"make.bool", "false | bool | dump", "FALSE"},
    {"make.list", "empty | 'a | text | append | true | bool | append | list | dump", R"(-{"1"=t"a", "2"=TRUE})"},

    {"kind.none", "'(1, 2) | compile | none | run | kind", "none"},
    {"kind.text", "'1 + 1 | compile | none | run | kind", "text"},
    {"kind.bin", "'TO_UTF8(1) | compile | none | run | kind", "bin"},
    {"kind.bool", "'1 < 2 | compile | none | run | kind", "bool"},
    {"kind.scalar-with-children", "'x | text | 'k | none | set | kind", "text"},
    {"kind.record-is-not-null", "none | 'k | none | set | is_null", "false", kRecent},

    {"children.keep-order", "none | 'b | none | set | '2 | none | set | '1 | none | set | keys", "b,2,1"},
    {"children.keep-place", "none | 'b | none | set | 'a | none | set | 'b | '9 | num | set | dump", R"(-{"b"=t"9", "a"=-})"},
    {"children.keys-are-verbatim", "none | '1 | none | set | '01 | none | set | '1.0 | none | set | size", "3"},
    {"children.has", "none | ' | none | set | ' | has", "true"},
    {"children.has-no-inherited-key", "none | 'k | none | set | 'constructor | has", "false"},
    {"children.get", "'(7, 8) | compile | none | run | '2 | get | as_text", "8"},
    {"children.malformed-key", "none | malformed | none | set | size", "!E_UTF8", kOptional | kRecent},

    {"read.first-child", "'(7, 8) | compile | none | run | as_text", "7"},
    {"read.text-as-bytes", "'é | text | as_bytes", "c3a9"},
    {"read.bool", "true | bool | as_bool", "true"},
    {"read.text-as-bool", "'TRUE | text | as_bool", "!E_NOT_BOOL"},
    {"read.bool-as-text", "true | bool | as_text", "!E_NOT_TEXT"},
    {"read.null-as-text", "null | as_text", "!E_NULL", kRecent},
    {"read.numeric", "'-02.50 | text | looks_numeric", "true"},
    {"read.not-numeric", "'.5 | text | looks_numeric", "false"},
    {"eql.number-is-its-text", "'5 | num | '5 | text | eql", "true"},
    {"eql.scale-counts", "'5 | num | '5.0 | num | eql", "false"},
    {"copy.is-deep", "'A[1][1] = 1; A | compile | none | run | >a | <a | copy | '1 | get | '2 | none | set | >_ | <a | dump", R"(-{"1"=-{"1"=t"1"}})"},

    {"native.integer", "'42 | integer | from_native | dump", R"(t"42")", kOptional},
    {"native.list-counts-from-1", "empty | 'a | append | true | append | from_native | dump", R"(-{"1"=t"a", "2"=TRUE})", kOptional},
    {"native.map", "map | 'z | '1 | put | 'a | map | 'é | '2 | put | put | from_native | dump", R"(-{"z"=t"1", "a"=-{"é"=t"2"}})", kOptional},
    {"native.float", "'0.5 | float | from_native | dump", "!E_BAD_ARG", kOptional | kRecent},
    {"native.malformed", "empty | malformed | append | from_native | dump", "!E_UTF8", kOptional | kRecent},
    {"native.round-trip", R"('A["n"] = 1.50; A["l"] = (TRUE, "x"); A | compile | none | run | to_native | from_native | dump)", R"(-{"n"=t"1.50", "l"=-{"1"=TRUE, "2"=t"x"}})", kOptional},
    {"native.round-trip.false", "'(FALSE, 1) | compile | none | run | to_native | from_native | dump", R"(-{"1"=FALSE, "2"=t"1"})", kOptional | kRecent},
    {"native.round-trip.kept-keys", "'FILTER((1, 2, 3), _ > 1) | compile | none | run | to_native | from_native | keys", "2,3", kOptional | kRecent},
    {"native.round-trip.proto", "none | '__proto__ | '1 | num | set | to_native | from_native | keys", "__proto__", kOptional | kRecent},
    {"native.no-form", "'1 | num | '_ | '2 | num | set | to_native | from_native | dump", "!E_BAD_ARG", kOptional | kRecent},

    {"dependencies.sorted-upper-case", "'zed + Abe + ZED | compile | dependencies", "ABE,ZED"},
    {"dependencies.both-branches", "'IF(FALSE, A, B) | compile | dependencies", "A,B"},
    {"dependencies.not-assigned", "'A = 1; A + B | compile | dependencies", "B"},
    {"dependencies.not-binders", "'ALL(L, X, X > _K) | compile | dependencies", "L"},
    {"dependencies.read-first", "'A + 1; A = 2 | compile | dependencies", "A", kRecent},
    {"dependencies.assigned-in-one-branch", "'IF(X, A = 1, 0); A | compile | dependencies", "A,X", kRecent},
    {"dependencies.compound", "'A += (A = 1; 2) | compile | dependencies", "A", kRecent},

    {"run.reads-context", "'price * 2 | compile | none | 'PRICE | '1.25 | num | set | run | as_text", "2.50"},
    {"run.writes-context", "none | >c | 'seen = 1 | compile | <c | run | >_ | <c | dump", R"(-{"SEEN"=t"1"})"},
    {"run.twice", "'N += 1 | compile | >p | none | 'N | '0 | num | set | >c | <p | <c | run | >_ | <p | <c | run | as_text", "2"},
    {"run.results-are-separate", "'(1, 2) | compile | >p | <p | none | run | '3 | none | set | >_ | <p | none | run | size", "2"},

    {"error.syntax-at-compile", "'1 + | compile | dependencies", "!E_SYNTAX@1:4"},
    {"error.function-at-compile", "'IF(FALSE, NOPE(), 1) | compile | dependencies", "!E_UNKNOWN_FUNC@1:11"},
    {"error.arity-at-compile", "'LEN() | compile | dependencies", "!E_ARITY@1:1"},
    {"error.columns-are-code-points", "'1;\n\"😀\" & X | compile | none | run | dump", "!E_UNDEF_VAR@2:7"},
    {"error.source-is-not-text", "'1.5 | float | compile | dependencies", "!E_BAD_ARG", kOptional | kRecent},
};
// clang-format on

}  // namespace

void plan_api(Lane& lane) {
  std::vector<Probe> probes;
  for (const ProbeRow& row : kProbeRows) {
    probes.push_back(
        {std::string(row.name), boost::replace_all_copy(std::string(row.script), " | ", "\t"),
         std::string(row.expected), (row.flags & kOptional) != 0, (row.flags & kRecent) != 0});
  }
  run_probes(lane, std::move(probes));
}

}  // namespace selfuzz::check
