#include "harness/checkout.h"

#include "harness/planted_host.h"
#include "harness/process.h"
#include "harness/testing.h"

namespace selfuzz::harness {
namespace {

using testing::ElementsAre;

// A checkout of the real Python host, which has lost or gained what the edits say.
class SmallCheckout : public PlantedHost {
 public:
  explicit SmallCheckout(const std::vector<HostEdit>& edits = {}) : PlantedHost(edits) {
    write("tools/impls.sh", fmt::format("available_impls() {{ echo one two; }}\n"
                                        "missing_impls() {{ :; }}\n"
                                        "impl_api() {{ echo \"$1 in $PWD\"; }}\n"
                                        "impl_batch() {{ shift; {} \"$@\"; }}\n",
                                        stock_python(folder())));
  }
  void write(const char* file, std::string_view text) const {
    corpus::write_atomically(folder() / file, text);
  }
  model::Language language() const { return Roster({.checkouts = {folder()}}).language(); }
};

HostEdit at_import(const std::string& python) {
  return {"__init__.py", "\n__version__ = ", "\n" + python + "\n__version__ = "};
}

TEST(Checkout, CallsItsRegistry) {
  const SmallCheckout made;
  const Checkout checkout(made.folder());
  EXPECT_THAT(checkout.hosts(), ElementsAre("one", "two"));
  EXPECT_TRUE(checkout.defines("impl_api"));
  EXPECT_FALSE(checkout.defines("impl_sqlfuzz"));
  EXPECT_EQ(output_of(checkout.command("impl_api", {"a b"})),
            "a b in " + checkout.root().string() + "\n");
  EXPECT_THAT([] { Checkout("/usr"); }, fails_saying("/usr", "no tools/impls.sh"));

  made.write("tools/impls.sh", "available_impls() { :; }; missing_impls() { echo cpp; }");
  EXPECT_THAT([&] { checkout.hosts(); }, fails_saying("cannot run", "cpp"));
}

TEST(Checkout, ARunnerThatDiffersFromItsStandInTakesOverForGood) {
  const SmallCheckout made;
  const PlantedHost elsewhere({{"builtins/text.py", "a.text(0)[::-1]", "a.text(0)"}});
  made.write("tools/impls.sh", fmt::format("available_impls() {{ echo python; }}\n"
                                           "missing_impls() {{ :; }}\n"
                                           "impl_batch() {{ shift; {} \"$@\"; }}\n",
                                           stock_python(elsewhere.folder())));
  Roster roster({.checkouts = {made.folder()}, .stand_ins = true});
  const auto requests = requests_of({"BACKWARDS(12)"});
  EXPECT_THAT(lines_of(roster.run(requests, {.provisional = true})), ElementsAre("t\"21\""));
  EXPECT_THAT(lines_of(roster.run(requests, {.alone = true, .provisional = true})),
              ElementsAre("t\"12\""));
  EXPECT_THAT(lines_of(roster.run(requests)), ElementsAre("t\"12\""));
  EXPECT_THAT(lines_of(roster.run(requests, {.provisional = true})), ElementsAre("t\"12\""));
}

TEST(Language, BelievesADeclaredVersion) {
  const SmallCheckout checkout;
  EXPECT_TRUE(checkout.language().modelled);
  checkout.write("package.json", R"({"version": "0.11.0"})");
  EXPECT_FALSE(checkout.language().modelled);
  checkout.write("package.json", "{");
  EXPECT_THAT([&] { checkout.language(); }, fails_saying("package.json", "parse error"));
}

TEST(Language, ProbesAnUnversionedHost) {
  const SmallCheckout checkout(
      {at_import("import sel.registry\n"
                 "del sel.registry._table['UPPER']\n"
                 "whole = parse\n"
                 "parse = lambda source: whole(source.replace('.>', '. >'))")});
  const model::Language language = checkout.language();
  EXPECT_FALSE(language.modelled);
  EXPECT_THAT(language.missing, ElementsAre(".>", "UPPER"));

  checkout.write("package.json", R"({"version": "0.10.9"})");
  EXPECT_TRUE(checkout.language().modelled);
}

TEST(Language, KeepsTheForeignBuiltinsThatEveryHostHas) {
  const SmallCheckout checkout({at_import("register_function('NOVEL', 1, 2, lambda args: None)")});
  checkout.write("spec/builtins.json", R"({"builtins": {
      "LEN": {"arity": {"min": 1, "max": 1}},
      "NOVEL": {"arity": {"min": 1, "max": 2}},
      "PLANNED": {"arity": {"min": 0, "max": null}}}})");
  const model::Language language = checkout.language();
  EXPECT_TRUE(language.modelled);
  EXPECT_THAT(language.foreign, ElementsAre(testing::FieldsAre("NOVEL", 1, 2)));
  EXPECT_THAT(language.missing, ElementsAre("PLANNED"));
}

TEST(Language, TheModelHasEveryBuiltinOfThePinnedRelease) {
  const Roster roster({.hosts = {"python:" + source_archive().string()}});
  EXPECT_THAT(listed_builtins(source_archive()), testing::SizeIs(78));
  EXPECT_THAT(roster.language().foreign, testing::IsEmpty());
}

}  // namespace
}  // namespace selfuzz::harness
