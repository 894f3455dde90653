// JSON numbers without a double in between.

#include <clocale>
#include <decadic/decadic.hpp>
#include <decadic/json.hpp>
#include <iostream>

using decadic::Decimal;
using namespace decadic::literals;

int main() {
  std::setlocale(LC_ALL, "");  // The user's locale changes nothing.
  nlohmann::json order = decadic::parse_json(R"({"prices": [4.81, 19.90, -3]})");
  order["prices"].push_back(12345678901234567890.123456789_d);

  const std::string sent = decadic::dump_json(order);
  const nlohmann::json received = decadic::parse_json(sent);
  for (const auto& price : received["prices"]) std::cout << price.get<Decimal>() << '\n';
}
