// Every quick tier and shortcut beside the general rules, which a context can force.

#include <gtest/gtest.h>

#include "audit/generate/generator.hpp"
#include "links.hpp"

namespace decadic {
namespace {

TEST(GeneralTier, AgreesWithTheQuickOnesOnAMillionCases) {
  audit::Random random{11};
  Decimal quick;
  Decimal general;
  for (int i = 0; i < 1'000'000; ++i) {
    const Link link = random.pick(i % 2 == 0   ? common_links
                                  : i % 8 == 1 ? places_links
                                               : specified_links);
    const std::int64_t size =
        random.one_in(4) ? random.log_between(19, 330) : random.between(1, 40);
    const audit::Case hard = audit::generate::draw_case(random, link.operation, {}, size, 2 * size);
    std::array<Decimal, 3> x;
    for (std::size_t k = 0; k < hard.used_operands().size(); ++k) x[k] = Decimal{hard.operands[k]};
    Settings settings = settings_of(hard.context);
    settings.precision = std::min(settings.precision, 2 * size);
    Context usual{settings};
    Context forced{settings};
    forced.force_general_tier();
    link.call(quick, {&x[0], &x[1], &x[2]}, usual);
    link.call(general, {&x[0], &x[1], &x[2]}, forced);
    ASSERT_TRUE(to_string(quick) == to_string(general) && quick.digits() == general.digits() &&
                usual.flags() == forced.flags())
        << info(link.operation).name << ' ' << x[0] << ' ' << x[1] << ' ' << x[2] << " at "
        << settings.precision << ": " << quick << " and " << general;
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
