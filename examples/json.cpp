// JSON numbers without a double in between. A finite decimal's text is a JSON number as it stands;
// to read one, take its text from the parser before the parser's own value.

#include <decadic/decadic.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

using decadic::Decimal;
using Json = nlohmann::json;
using namespace decadic::literals;

/// Reads an array of numbers.
struct Amounts : Json::json_sax_t {
  std::vector<Decimal> values;

  bool number_float(double /*rounded*/, const std::string& text) override {
    return keep(Decimal{text});
  }
  bool number_integer(std::int64_t value) override { return keep(value); }
  bool number_unsigned(std::uint64_t value) override { return keep(value); }
  bool start_array(std::size_t /*size*/) override { return true; }
  bool end_array() override { return true; }

  bool null() override { return false; }
  bool boolean(bool /*value*/) override { return false; }
  bool string(std::string& /*value*/) override { return false; }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return false; }
  bool key(std::string& /*name*/) override { return false; }
  bool end_object() override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

  bool keep(const Decimal& x) {
    values.push_back(x);
    return true;
  }
};

int main() {
  const std::string document =
      "[" + to_string(4.81_d) + ", 19.90, -3, 12345678901234567890.123456789]";
  Amounts amounts;
  if (!Json::sax_parse(document, &amounts)) return 1;
  for (const Decimal& x : amounts.values) std::cout << x << '\n';
}
