#include "audit/subject/inspect/probes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "audit/model/names.hpp"

namespace decadic::audit {
namespace {

using Operands = std::array<std::string, 3>;

Operands everyday_operands(const OperationInfo& entry) {
  switch (entry.domain) {
    case Domain::places:
      return entry.arity == 2 ? Operands{"2.17", "1"} : Operands{"2.17", "3", "1"};
    case Domain::root: return {"2.25"};
    case Domain::exponential: return {"0"};
    case Domain::logarithm: return {"1"};
    case Domain::modular: return {"7", "2", "5"};
    case Domain::quantum: return {"2.17", "0.1"};
    case Domain::exponent: return {"2.17", "-1"};
    case Domain::logical: return {"1100", "1010"};
    case Domain::power:
    case Domain::digit_shift: return {"12", "2"};
    default: return {"-12.25", "5", "3"};
  }
}

/// In a context that the claim covers.
Case everyday_case(const Claim& claim, Operation operation) {
  Context context = context_of(claim.formats.empty() ? Encoding::decimal64 : claim.formats.front());
  if (claim.formats.empty()) context.precision = std::min(context.precision, claim.max_precision);
  context.clamp = false;
  return {operation, everyday_operands(info(operation)), nearest_context(claim, context)};
}

class ProbeList {
 public:
  explicit ProbeList(const Claims& claims) : claims_(claims) {}

  std::vector<Probe> build() && {
    for (const OperationInfo& entry : operations) {
      about(fmt::format("operation {}", entry.name),
            "Check the function that this name calls, and the order of its operands.");
      add(entry.operation, everyday_operands(entry));
    }
    // Whichever of these the library has can round an operand and pass a special value on.
    for (const Operation carrier :
         {Operation::add, Operation::multiply, Operation::plus, Operation::apply}) {
      if (!claims_.of(carrier).supported) continue;
      carrier_ = carrier;
      add_roundings();
      add_features();
      add_conditions();
      add_mistakes();
      break;
    }
    return std::move(probes_);
  }

 private:
  void about(std::string topic, std::string advice) {
    topic_ = std::move(topic);
    advice_ = std::move(advice);
  }

  Context& add(Operation operation, Operands operands) {
    Case question = everyday_case(claims_.of(operation), operation);
    question.operands = std::move(operands);
    return probes_.emplace_back(Probe{topic_, advice_, std::move(question)}).question.context;
  }
  Context& carry(std::string operand) {
    return add(carrier_, {std::move(operand), carrier_ == Operation::add ? "-0" : "1"});
  }

  const Claim& claim() const { return claims_.of(carrier_); }
  Context usual() const { return everyday_case(claim(), carrier_).context; }

  /// A case whose exact result is `precision` digits ending in `last`, a point, and `fraction`.
  Context& add_inexact(const std::string& sign, char last, const std::string& fraction) {
    const std::string whole = sign + std::string(usual().precision - 1, '1') + last;
    if (carrier_ == Operation::add) return add(carrier_, {whole, sign + "0." + fraction});
    return carry(whole + '.' + fraction);
  }

  void add_roundings() {
    for (std::size_t index = 0; index < rounding_names.size(); ++index) {
      const auto mode = static_cast<Rounding>(index);
      if (!claim().roundings.has(mode)) continue;
      about(fmt::format("rounding {}", name_of(mode)),
            "Check how the mode of `context` reaches the library, or drop it from roundings=.");
      for (const char* sign : {"", "-"}) {
        for (const char last : {'4', '5'}) {
          for (const char* fraction : {"1", "5", "9"}) {
            add_inexact(sign, last, fraction).rounding = mode;
          }
        }
      }
    }
  }

  void add_feature(Feature feature, const std::string& operand) {
    if (!claim().features.has(feature)) return;
    const std::string_view name = feature_names[static_cast<std::size_t>(feature)];
    about(fmt::format("feature {}", name),
          fmt::format("Check that reading and printing keep it, or drop {} from features=.", name));
    Context& context = carry(operand);
    context.clamp = context.clamp || feature == Feature::clamping;
  }

  void add_features() {
    const Context context = usual();
    add_feature(Feature::cohorts, "1.500");
    add_feature(Feature::signed_zero, "-0");
    add_feature(Feature::infinities, "-Infinity");
    add_feature(Feature::nans, "NaN");
    add_feature(Feature::signaling_nans, "sNaN");
    add_feature(Feature::payloads, "NaN7");
    add_feature(Feature::subnormals, fmt::format("12E{}", context.emin - context.precision + 1));
    add_feature(Feature::clamping, fmt::format("1E+{}", context.emax));
    if (claim().features.has(Feature::exponent_limits)) {
      about("feature exponent_limits",
            "Pass on the limits of `context`, or drop exponent_limits from features=.");
      for (const Rounding mode : {Rounding::half_even, Rounding::down}) {
        add(Operation::multiply, {fmt::format("9E+{}", context.emax), "9"}).rounding = mode;
      }
    }
    if (claims_.of(Operation::to_sci).features.has(Feature::text_form)) {
      about("feature text_form",
            "If the library spells numbers its own way, drop text_form from features=.");
      for (const char* text : {"1e30", "0.0000001", "+.5", "-inf"}) add(Operation::to_sci, {text});
    }
  }

  void add_conditions() {
    if (claim().conditions.empty()) return;
    about("conditions", "Report each that the library raises, or drop it from conditions=.");
    add(Operation::divide, {"1", "0"});
    add(Operation::divide, {"0", "0"});
    add(Operation::multiply, {"Infinity", "0"});
    add(Operation::multiply,
        {fmt::format("1E{}", usual().emin), fmt::format("1E{}", usual().emin)});
    add_inexact("", '1', "1");
    about("clearing of conditions", "Clear the library's flags before each case.");
    carry("1");
  }

  void add_mistakes() {
    if (!claim().formats.empty()) return;
    about("exact operands", "Convert operands exactly; only apply, tosci and toeng round theirs.");
    const std::string longer = "1." + std::string(usual().precision + 3, '0') + '1';
    add(Operation::add, {longer, "-1"});
    about("change of context", "Each `context` request replaces every setting.");
    add_inexact("", '1', "1").precision = 1;
    about("long lines", "Read and write whole lines, however long.");
    constexpr std::size_t more_than_a_pipe = 70'000;
    carry(std::string(more_than_a_pipe, '7')).precision = more_than_a_pipe;
    probes_.back().question.context.emax = 999'999;
  }

  const Claims& claims_;
  Operation carrier_ = Operation::add;
  std::string topic_;
  std::string advice_;
  std::vector<Probe> probes_;
};

}  // namespace

std::vector<Probe> probes_for(const Claims& claims) { return ProbeList(claims).build(); }

}  // namespace decadic::audit
