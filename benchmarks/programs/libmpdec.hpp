#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>

#include "../minimum_allocation.hpp"
#include "programs.hpp"

namespace programs {

/// libmpdec by its quiet functions, which are its fastest.
class Libmpdec {
 public:
  struct Deleter {
    void operator()(mpd_t* x) const { mpd_del(x); }
  };
  struct Number : std::unique_ptr<mpd_t, Deleter> {
    Number() : unique_ptr(mpd_qnew()) { mpd_zerocoeff(get()); }
  };
  using In = const Number&;

  explicit Libmpdec(std::int64_t precision) {
    benchmarks::set_minimum_allocation(precision);
    mpd_maxcontext(&exact_);
    context_ = cutting_ = exact_;
    context_.prec = precision;
    cutting_.round = MPD_ROUND_DOWN;
    parse(cent_, "0.01");
  }

  void parse(Number& r, const std::string& text) {
    mpd_qset_string(r.get(), text.c_str(), &context_, &status_);
  }
  void set(Number& r, std::int64_t unscaled, int scale) {
    mpd_qset_ssize(r.get(), unscaled, &context_, &status_);
    r->exp = -scale;
  }
  void add(Number& r, In a, In b) { call(mpd_qadd, r, a, b); }
  void subtract(Number& r, In a, In b) { call(mpd_qsub, r, a, b); }
  void multiply(Number& r, In a, In b) { call(mpd_qmul, r, a, b); }
  void divide(Number& r, In a, In b) { call(mpd_qdiv, r, a, b); }
  void power(Number& r, In a, In b) { call(mpd_qpow, r, a, b); }
  /// Several times as fast as mpd_qsqrt on long results, and good to the guard digits.
  void sqrt(Number& r, In x) {
    call(mpd_qinvroot, r, x);
    multiply(r, r, x);
  }
  void reduce(Number& r, In x) { call(mpd_qreduce, r, x); }
  void round_to_cents(Number& r, In x) { call(mpd_qquantize, r, x, cent_); }
  void multiply_to_nearest_cent(Number& r, In a, In b) { multiply_to_cents(r, a, b, exact_); }
  void multiply_to_whole_cents(Number& r, In a, In b) { multiply_to_cents(r, a, b, cutting_); }
  int order(In a, In b) { return mpd_qcmp(a.get(), b.get(), &status_); }

  /// The library has none; equal values share their reduced form.
  std::size_t hash(In x) {
    reduce(reduced_, x);
    return (reduced_->data[0] * 31 + reduced_->exp) * 2 + mpd_sign(reduced_.get());
  }

  void print(Output& output, In x) {
    char* text = nullptr;
    const mpd_ssize_t length = mpd_to_sci_size(&text, x.get(), 1);
    output.end_line(std::copy_n(text, length, output.line()));
    mpd_free(text);
  }
  std::string text(In x) { return taken(mpd_to_sci(x.get(), 1)); }
  std::string format(In x, const char* spec) {
    return taken(mpd_qformat(x.get(), spec, &context_, &status_));
  }
  std::int64_t to_int64(In x) { return mpd_qget_i64(x.get(), &status_); }

 private:
  template <class Function, class... Operands>
  void call(Function function, Number& result, const Operands&... operands) {
    function(result.get(), operands.get()..., &context_, &status_);
  }

  /// The product is exact, and so is rounded once.
  void multiply_to_cents(Number& r, In a, In b, const mpd_context_t& context) {
    mpd_qmul(r.get(), a.get(), b.get(), &context, &status_);
    mpd_qquantize(r.get(), r.get(), cent_.get(), &context, &status_);
  }

  static std::string taken(char* text) {
    std::string copy = text;
    mpd_free(text);
    return copy;
  }

  mpd_context_t context_, exact_, cutting_;
  std::uint32_t status_ = 0;
  Number cent_, reduced_;
};

}  // namespace programs
