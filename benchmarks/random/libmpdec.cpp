#include "cell.hpp"
#include "minimum_allocation.hpp"

namespace {

using benchmarks::Operation;

struct Deleter {
  void operator()(mpd_t* x) const { mpd_del(x); }
};
using Number = std::unique_ptr<mpd_t, Deleter>;

class Libmpdec : public benchmarks::Contender {
 public:
  explicit Libmpdec(const benchmarks::Cell& cell) : cell_(cell) {
    benchmarks::set_minimum_allocation(cell.precision);
    mpd_maxcontext(&context_);
    for (const auto& [a, b, c] : cell.operands) {
      a_.push_back(number(a));
      b_.push_back(number(b));
      c_.push_back(number(c));
      results_.push_back(number("0"));
    }
    context_.prec = cell.precision;
  }

  std::string answer(std::size_t index) override {
    status_ = 0;
    run({index, index + 1});
    const Number& shown = (cell_.operation == Operation::to_string ? a_ : results_)[index];
    const std::unique_ptr<char, void (*)(void*)> text(mpd_to_sci(shown.get(), 1), mpd_free);
    return std::string(text.get()) + ((status_ & MPD_Inexact) != 0 ? " inexact" : "");
  }

  /// A fresh result is on the stack, as libmpdec++ makes it, with as many words as it can ask for.
  void run(const benchmarks::Turn& turn) override {
    const auto each = [&](auto step) {
      const auto fresh = [step](std::size_t i) {
        mpd_uint_t words[MPD_MINALLOC_MAX];
        mpd_t result{MPD_STATIC | MPD_STATIC_DATA, 0, 0, 0, MPD_MINALLOC_MAX, words};
        step(&result, i);
        if ((result.flags & MPD_STATIC_DATA) == 0) mpd_del(&result);
      };
      take(
          turn, [step, results = results_.data()](std::size_t i) { step(results[i].get(), i); },
          fresh);
    };
#define EACH(name, function, ...)                         \
  case Operation::name:                                   \
    return each([this](mpd_t* result, std::size_t i) {    \
      function(result, __VA_ARGS__, &context_, &status_); \
    })
    switch (cell_.operation) {
      EACH(add, mpd_qadd, a_[i].get(), b_[i].get());
      EACH(subtract, mpd_qsub, a_[i].get(), b_[i].get());
      EACH(multiply, mpd_qmul, a_[i].get(), b_[i].get());
      EACH(fma, mpd_qfma, a_[i].get(), b_[i].get(), c_[i].get());
      EACH(divide, mpd_qdiv, a_[i].get(), b_[i].get());
      EACH(divide_integer, mpd_qdivint, a_[i].get(), b_[i].get());
      EACH(remainder, mpd_qrem, a_[i].get(), b_[i].get());
      EACH(remainder_near, mpd_qrem_near, a_[i].get(), b_[i].get());
      EACH(sqrt, mpd_qsqrt, a_[i].get());
      EACH(quantize, mpd_qquantize, a_[i].get(), b_[i].get());
      EACH(to_integral, mpd_qround_to_int, a_[i].get());
      EACH(reduce, mpd_qreduce, a_[i].get());
      EACH(plus, mpd_qplus, a_[i].get());
      EACH(compare, mpd_qcompare, a_[i].get(), b_[i].get());
      EACH(parse, mpd_qset_string, cell_.operands[i][0].c_str());
      case Operation::to_string:
        return each(
            [this](mpd_t* /*result*/, std::size_t i) { mpd_free(mpd_to_sci(a_[i].get(), 1)); });
    }
#undef EACH
  }

 private:
  Number number(const std::string& text) {
    Number x(mpd_qnew());
    mpd_qset_string(x.get(), text.c_str(), &context_, &status_);
    return x;
  }

  const benchmarks::Cell& cell_;
  mpd_context_t context_;
  std::uint32_t status_ = 0;
  std::vector<Number> a_, b_, c_, results_;
};

}  // namespace

std::unique_ptr<benchmarks::Contender> load_libmpdec(const benchmarks::Cell& cell) {
  return std::make_unique<Libmpdec>(cell);
}
