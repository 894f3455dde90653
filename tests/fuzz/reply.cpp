#include <stdexcept>

#include "audit/model/number.hpp"
#include "audit/subject/claims_text.hpp"
#include "audit/subject/protocol.hpp"
#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace decadic::audit;
  const Outcome outcome = read_eval_reply(input);
  require(outcome.result.find('\x1B') == std::string::npos, "no escape reaches the terminal");
  std::ignore = parse_number(outcome.result);
  try {
    describe(read_description("protocol=1\tname=x\tversion=1\t" + std::string(input)).claims);
  } catch (const std::runtime_error& error) {
    require(*error.what() != '\0', "a refusal names its cause");
  }
}
