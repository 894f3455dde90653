// The oracle as a subject. A process of its own puts it under the deadline and the memory cap.

#include <decadic/adapter.hpp>

#include "audit/oracle/oracle.hpp"

namespace decadic::adapter {
namespace {

class OracleBinding final : public AnyBinding {
 public:
  bool has(Operation /*operation*/) const override { return true; }

  bool configure(const Context& context) override {
    context_ = context;
    return true;
  }

  void evaluate(const Case& question, Outcome& outcome) override {
    outcome = audit::oracle::evaluate(
        {question.operation, question.operands, context_, question.result_encoding});
    if (outcome.status != audit::Status::answered) throw Unsupported(outcome.result);
  }

  void load(Operation, Scope, std::vector<std::string>) override { refuse_timing(); }
  void run(std::uint64_t /*passes*/) override { refuse_timing(); }
  std::vector<std::string> dump() override { refuse_timing(); }

 private:
  [[noreturn]] static void refuse_timing() { throw Unsupported("the oracle is not timed"); }

  Context context_;
};

}  // namespace
}  // namespace decadic::adapter

int main() {
  using namespace decadic::adapter;
  const decadic::audit::Description oracle = decadic::audit::Oracle().description();
  std::vector<std::unique_ptr<AnyBinding>> bindings;
  bindings.push_back(std::make_unique<OracleBinding>());
  return serve(
      {"name=" + oracle.name, "version=" + oracle.version, "build=" + oracle.build, "scopes=-all",
       "roundings=all", "conditions=all", "features=all -encodings -subset -legacy_limits"},
      std::move(bindings));
}
