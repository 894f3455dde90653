// The least that an adapter on the C++ kit needs. The library here is decadic's own.

#include <decadic/adapter.hpp>
#include <decadic/decadic.hpp>

namespace kit = decadic::adapter;

struct Library {
  using Number = decadic::Decimal;
  using Text = kit::TextBuffer;

  bool configure(const kit::Context& wanted) {
    context = decadic::Context({.precision = wanted.precision, .traps = {}});
    return true;
  }
  static void read(Number& number, const std::string& text) { number = Number(text); }
  void parse(Number& number, const std::string& text) { decadic::parse(number, text, context); }
  static void print(Text& text, const Number& number) { text.assign(to_string(number)); }

  kit::Conditions take_conditions() {
    kit::Conditions raised;
    if (context.flags().has(decadic::Condition::inexact)) raised.add(kit::Condition::inexact);
    context.clear_flags();
    return raised;
  }

  static void define(kit::Binding<Library>& table) {
    table.define<kit::Operation::add>([](Library& self, Number& sum, const Number& a,
                                         const Number& b) { add(sum, a, b, self.context); });
    table.define<kit::Operation::less>(
        [](Library&, const Number& a, const Number& b) { return a < b; });
  }

  decadic::Context context;
};

int main() {
  return kit::serve<Library>({"name=example", "version=1", "roundings=half_even",
                              "features=cohorts", "conditions=Inexact"});
}
