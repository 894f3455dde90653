#include "decadic/json.hpp"

#include "engine/api/samples.hpp"

namespace decadic {
namespace {

using nlohmann::json;

struct Order {
  std::string item;
  std::vector<Decimal> prices;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Order, item, prices)

TEST(Json, KeepsEveryDigitBothWays) {
  const std::string written =
      R"({"item":"1.50 \"lamp\"","prices":[19.90,-3,1.5E+30,123456789012345678901234567890]})";
  const auto order = parse_json(written).get<Order>();
  EXPECT_EQ(text(order.prices.at(0)), "19.90");
  EXPECT_EQ(dump_json(json(order)), written);
  EXPECT_EQ(text(json("4.810").get<Decimal>()), "4.810");
}

TEST(Json, BuildsAndWritesAsTheLibraryDoes) {
  const char* const written =
      R"({"z": [1, {"a": [], "b": {}}, [null, [true]], 2.5], "a\n": -1, "z2": {"c": "x", "c": 1}})";
  for (const int indent : {-1, 0, 2}) {
    EXPECT_EQ(dump_json(parse_json(written), indent), json::parse(written).dump(indent));
  }
}

TEST(Json, RefusesWhatWouldBeWrong) {
  EXPECT_THROW(json::parse("19.90").get<Decimal>(), std::invalid_argument);
  EXPECT_THROW(json(Decimal::nan()).is_null(), std::invalid_argument);
  EXPECT_THROW(json(19.90_d).dump(), json::type_error);
  EXPECT_THROW(json().get<Decimal>(), json::type_error);
  EXPECT_THROW(json("1,5").get<Decimal>(), Trap);
  EXPECT_THROW(parse_json("[1.5,").is_null(), json::parse_error);
  EXPECT_THROW(parse_json("\"\xff 1\"").is_null(), json::parse_error);
}

}  // namespace
}  // namespace decadic
