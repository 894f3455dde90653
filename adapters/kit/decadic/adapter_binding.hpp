#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "audit/model/case.hpp"
#include "audit/model/scope.hpp"

namespace decadic::adapter {

using audit::Case;
using audit::Condition;
using audit::Conditions;
using audit::Context;
using audit::Encoding;
using audit::Operation;
using audit::Outcome;
using audit::Rounding;
using audit::Scope;

#ifdef __clang__
inline constexpr std::string_view compiler = "Clang " __clang_version__;
#else
inline constexpr std::string_view compiler = "GCC " __VERSION__;
#endif

/// Thrown to decline a case that the library cannot be asked.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Reusable room for a library to print into.
class TextBuffer {
 public:
  /// Room for at least `size` characters.
  char* reserve(std::size_t size) {
    if (storage_.size() < size) storage_.resize(size);
    length_ = -1;
    return storage_.data();
  }
  /// The room reserved so far.
  std::span<char> room() { return storage_; }
  /// Marks where the text ends; otherwise it ends at the first NUL.
  void end_at(const char* end) { length_ = end - storage_.data(); }
  void assign(std::string_view text) {
    char* const first = reserve(text.size());
    end_at(first + text.copy(first, text.size()));
  }

  std::string_view view() const {
    return length_ < 0 ? std::string_view(storage_.data())
                       : std::string_view(storage_.data(), length_);
  }

 private:
  std::vector<char> storage_;
  std::ptrdiff_t length_ = -1;
};

/// The conditions whose bits are set in a library's status word.
inline Conditions conditions_of(std::uint32_t status,
                                std::initializer_list<std::pair<std::uint32_t, Condition>> bits) {
  Conditions conditions;
  for (const auto& [bit, condition] : bits) {
    if ((status & bit) != 0) conditions.add(condition);
  }
  return conditions;
}

/// A library behind one interface, which is crossed once for a request and never inside a loop.
class AnyBinding {
 public:
  virtual ~AnyBinding() = default;
  virtual bool has(Operation operation) const = 0;
  /// Returns false if the library has no such context.
  virtual bool configure(const Context& context) = 0;
  /// Answers under the configured context.
  virtual void evaluate(const Case& question, Outcome& outcome) = 0;
  /// Prepares a dataset from its operands, case after case.
  virtual void load(Operation operation, Scope scope, std::vector<std::string> operands) = 0;
  virtual void run(std::uint64_t passes) = 0;
  virtual std::vector<std::string> dump() = 0;
};

/// Binds the operations to a `Library`; docs/adapters.md lists what that type provides.
template <class Library>
class Binding final : public AnyBinding {
  using Number = typename Library::Number;
  using Text = typename Library::Text;

 public:
  Binding() {
    define<Operation::apply>(nullptr);
    define<Operation::to_sci>(
        [](Library& library, Text& text, const Number& number) { library.print(text, number); });
    Library::define(*this);
  }

  /// `Function` is a lambda without captures, of the form that suits the operation's result:
  /// `void(Library&, Number&, operands...)`, `void(Library&, Text&, operand)` or
  /// `bool(Library&, operands...)`.
  template <Operation operation, class Function>
  void define(Function /*function*/) {
    constexpr bool parses = operation == Operation::apply;
    loops_[index(operation)] = {loop<operation, Function, parses, false>,
                                loop<operation, Function, true, false>,
                                loop<operation, Function, parses, owns_storage(operation)>};
  }

  bool has(Operation operation) const override { return loops_[index(operation)][0] != nullptr; }
  bool configure(const Context& context) override { return library_.configure(context); }

  // One case goes through the same compiled loop as a dataset.
  void evaluate(const Case& question, Outcome& outcome) override {
    outcome.status = audit::Status::answered;
    if constexpr (requires { library_.answer_encoded(question, outcome); }) {
      if (library_.answer_encoded(question, outcome)) return;
    }
    single_.texts = question.used_operands();
    if (info(question.operation).operands == audit::OperandKind::rounded &&
        question.operands[0].starts_with('#')) {
      spell_out(question.operands[0]);
    }
    prepare(single_, question.operation, Scope::arithmetic_only);
    single_.loop(library_, single_, 1);
    if (question.result_encoding == Encoding::none) {
      outcome.conditions = library_.take_conditions();
      outcome.result = result_text(single_, 0);
    } else if constexpr (requires { library_.encode(single_.numbers[0], Encoding::none); }) {
      if (info(question.operation).result != audit::ResultKind::number) {
        throw Unsupported("only a number can be encoded");
      }
      outcome.result = library_.encode(single_.numbers[0], question.result_encoding);
      outcome.conditions = library_.take_conditions();
    } else {
      throw Unsupported("the library has no encodings");
    }
  }

  void load(Operation operation, Scope scope, std::vector<std::string> operands) override {
    if constexpr (requires { library_.tune_for(scope); }) library_.tune_for(scope);
    loaded_texts_ = std::move(operands);
    loaded_ = Work(loaded_texts_.size() / info(operation).arity);
    loaded_.texts = loaded_texts_;
    prepare(loaded_, operation, scope);
  }

  void run(std::uint64_t passes) override {
    if (loaded_.loop == nullptr) throw Unsupported("no dataset is loaded");
    loaded_.loop(library_, loaded_, passes);
  }

  std::vector<std::string> dump() override {
    std::vector<std::string> results(loaded_.numbers.size());
    for (std::size_t i = 0; i < results.size(); ++i) results[i] = result_text(loaded_, i);
    return results;
  }

 private:
  struct Work;
  using Loop = void (*)(Library&, Work&, std::uint64_t passes);

  /// Not `char`, a store to which the compiler must assume to change anything.
  struct Truth {
    bool value;
  };

  /// Operands and results, each kind contiguous. Each pass replaces the results.
  struct Work {
    explicit Work(std::size_t cases)
        : operands(3 * cases), numbers(cases), printed(cases), truths(cases) {}

    Operation operation = Operation::apply;
    Loop loop = nullptr;
    std::span<const std::string> texts;
    std::vector<Number> operands;
    std::vector<Number> numbers;
    std::vector<Text> printed;
    std::vector<Truth> truths;
  };

  static constexpr std::size_t index(Operation operation) {
    return static_cast<std::size_t>(operation);
  }

  /// Whether making a result anew is any more work than overwriting it.
  static constexpr bool owns_storage(Operation operation) {
    const audit::ResultKind kind = info(operation).result;
    return (kind == audit::ResultKind::number && !std::is_trivially_destructible_v<Number>) ||
           (kind == audit::ResultKind::text && !std::is_trivially_destructible_v<Text>);
  }

  /// As when a variable goes out of scope and the next is declared; the type need not be movable.
  template <class Result>
  [[gnu::always_inline]] static void renew(Result& result) noexcept {
    std::destroy_at(&result);
    ::new (&result) Result;
  }

  static void convert(Library& library, Operation operation, Number& number,
                      const std::string& text) {
    if (info(operation).operands == audit::OperandKind::exact) {
      library.read(number, text);
    } else {
      library.parse(number, text);
    }
  }

  /// A conversion takes text, so an encoded operand is first decoded and printed.
  void spell_out(const std::string& encoded) {
    library_.read(single_.operands[0], encoded);
    library_.print(scratch_, single_.operands[0]);
    spelt_ = scratch_.view();
    single_.texts = {&spelt_, 1};
  }

  void prepare(Work& work, Operation operation, Scope scope) {
    work.loop = nullptr;
    if (!has(operation)) throw Unsupported("the library has no such operation");
    const bool exact = info(operation).operands == audit::OperandKind::exact;
    if (!exact) library_.take_conditions();
    for (std::size_t i = 0; i < work.texts.size() && operation != Operation::apply; ++i) {
      convert(library_, operation, work.operands[i], work.texts[i]);
    }
    if (exact) library_.take_conditions();
    work.operation = operation;
    work.loop = loops_[index(operation)][static_cast<std::size_t>(scope)];
  }

  std::string_view result_text(const Work& work, std::size_t i) {
    switch (info(work.operation).result) {
      case audit::ResultKind::truth: return work.truths[i].value ? "1" : "0";
      case audit::ResultKind::text: return work.printed[i].view();
      case audit::ResultKind::number: break;
    }
    library_.print(scratch_, work.numbers[i]);
    return scratch_.view();
  }

  template <Operation operation, class Function, bool from_text, bool fresh>
  static void loop(Library& library, Work& work, std::uint64_t passes) {
    using enum audit::ResultKind;
    constexpr std::size_t arity = info(operation).arity;
    constexpr audit::ResultKind kind = info(operation).result;
    const std::size_t cases = work.numbers.size();
    const std::string* const texts = work.texts.data();
    Number* const operands = work.operands.data();
    Number* const numbers = work.numbers.data();
    Text* const printed = work.printed.data();
    Truth* const truths = work.truths.data();
    const auto step = [&]<std::size_t... k>(std::size_t i, std::index_sequence<k...>)
        __attribute__((always_inline)) {
      [[maybe_unused]] Number* const x = from_text ? operands : operands + i * arity;
      if constexpr (fresh && kind == number) renew(numbers[i]);
      if constexpr (fresh && kind == text) renew(printed[i]);
      if constexpr (operation == Operation::apply) {
        library.parse(numbers[i], texts[i]);
      } else {
        if constexpr (from_text) (convert(library, operation, x[k], texts[i * arity + k]), ...);
        if constexpr (kind == number) Function{}(library, numbers[i], std::as_const(x[k])...);
        if constexpr (kind == text) Function{}(library, printed[i], std::as_const(x[k])...);
        if constexpr (kind == truth) truths[i].value = Function{}(library, std::as_const(x[k])...);
      }
    };
    for (; passes > 0; --passes) {
      for (std::size_t i = 0; i < cases; ++i) step(i, std::make_index_sequence<arity>());
      asm volatile("" ::: "memory");  // Each pass must be made anew.
    }
  }

  Library library_;
  std::array<std::array<Loop, audit::scope_names.size()>, audit::operations.size()> loops_{};
  Work single_{1};
  Work loaded_{0};
  std::vector<std::string> loaded_texts_;
  Text scratch_;
  std::string spelt_;
};

}  // namespace decadic::adapter
