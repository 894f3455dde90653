#include "engine_subject.hpp"

#include <decadic/runtime.hpp>

#include <optional>

#include "binding.hpp"

namespace decadic::adapter {
namespace {

class EngineSubject final : public audit::Subject {
 public:
  const audit::Description& description() const override { return description_; }

  void evaluate(std::span<const Case> cases, std::span<Outcome> outcomes) override {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      try {
        configure(cases[i].context);
        binding_->evaluate(cases[i], outcomes[i]);
      } catch (const Unsupported& refusal) {
        outcomes[i] = {refusal.what(), {}, audit::Status::unsupported};
      } catch (const std::exception& error) {
        outcomes[i] = {error.what(), {}, audit::Status::threw};
      }
    }
  }

 private:
  void configure(const Context& context) {
    if (context_ == context) return;
    if (!binding_->configure(context)) throw Unsupported("the engine has no such context");
    context_ = context;
  }

  audit::Description description_{"decadic", std::string(version()), engine_build(), false, {}};
  std::unique_ptr<AnyBinding> binding_ = bind_engine();
  std::optional<Context> context_;
};

}  // namespace

std::unique_ptr<audit::Subject> make_engine_subject() { return std::make_unique<EngineSubject>(); }

}  // namespace decadic::adapter
