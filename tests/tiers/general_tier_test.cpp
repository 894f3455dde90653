// Every quick tier and shortcut beside the general rules, which a context can force.

#include <gtest/gtest.h>

#include "audit/generate/generator.hpp"
#include "links.hpp"
#include "seed.hpp"

namespace decadic {
namespace {

struct Answer {
  std::string text;  ///< Of the destination, which a trap leaves as it was.
  std::int64_t digits;
  Conditions flags;
  std::string trapped;

  bool operator==(const Answer&) const = default;
};

Answer answer(const Link& link, Decimal& result, const std::array<Decimal, 3>& x, Context context) {
  std::string trapped;
  try {
    link.call(result, {&x[0], &x[1], &x[2]}, context);
  } catch (const Trap& trap) {
    trapped = to_string(trap.result());
  }
  return {to_string(result), result.digits(), context.flags(), trapped};
}

// Half of the quick results replace an operand, which no case given as text can ask for.
TEST(GeneralTier, AgreesWithTheQuickOnesOnAMillionCases) {
  audit::Random random{11, test_seed()};
  Decimal reused;
  for (int i = 0; i < 1'000'000; ++i) {
    const Link link = random.pick(i % 2 == 0   ? common_links
                                  : i % 8 == 1 ? places_links
                                               : specified_links);
    const std::int64_t size =
        random.one_in(4) ? random.log_between(19, 330) : random.between(1, 40);
    const audit::Case hard = audit::generate::draw_case(random, link.operation, {}, size, 2 * size);
    const std::size_t arity = hard.used_operands().size();
    std::array<Decimal, 3> x;
    for (std::size_t k = 0; k < arity; ++k) x[k] = Decimal{hard.operands[k]};
    Settings settings = settings_of(hard.context, draw_traps(random, 8));
    settings.precision = std::min(settings.precision, 2 * size);
    Context forced{settings};
    forced.force_general_tier();

    const std::size_t place = random.below(2 * arity);
    Decimal& destination = place < arity ? x[place] : reused;
    Decimal apart{to_string(destination)};  // A copy would share its digits.
    const Answer general = answer(link, apart, x, forced);
    const Answer quick = answer(link, destination, x, Context{settings});
    ASSERT_TRUE(quick == general) << info(link.operation).name << ' '
                                  << testing::PrintToString(hard.operands) << " at "
                                  << settings.precision << " into " << place << ": " << quick.text
                                  << " and " << general.text;
  }
}

TEST(GeneralTier, LetsNoShortcutRun) {
  Context context;
  Decimal result;
  const Decimal one = 1;
  EXPECT_TRUE(detail::add_short(result, fields_of(one), fields_of(one), false, context));
  context.force_general_tier();
  EXPECT_FALSE(detail::add_short(result, fields_of(one), fields_of(one), false, context));
  EXPECT_FALSE(context.bounds().is_plain(0));
  EXPECT_NE(context.bounds().general_only, 0U);
}

}  // namespace
}  // namespace decadic
