// The words in which a Trap names its call, which core declares and this layer can print.

#include "decadic/text.hpp"
#include "engine/convert/quoted.hpp"
#include "engine/core/trap.hpp"

namespace decadic::detail {
namespace {

std::string abridged(const Decimal& x) {
  std::string text = to_string(x);
  if (text.size() <= longest_shown) return text;
  return text.substr(0, 20) + "..." + text.substr(text.size() - 24) + " [" +
         std::to_string(x.digits()) + " digits]";
}

}  // namespace

void explain(const Trap& trap, const std::string& call, const Context& context) {
  throw Trap(call + " at precision " + std::to_string(context.precision()) + " raised " +
                 to_string(trap.conditions()),
             trap.conditions(), trap.result());
}

std::string call_text(std::string_view name, std::initializer_list<const Decimal*> operands,
                      std::optional<I64> last_argument) {
  std::string text = std::string(name) + '(';
  for (const Decimal* x : operands) text += (text.back() == '(' ? "" : ", ") + abridged(*x);
  return text + (last_argument ? ", " + std::to_string(*last_argument) : "") + ')';
}

}  // namespace decadic::detail
