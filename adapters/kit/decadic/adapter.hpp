#pragma once

// The kit for adapters in C++: `serve` speaks the protocol for a library. See docs/adapters.md.

#include <chrono>
#include <iostream>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapter_binding.hpp"
#include "adapter_hex.hpp"
#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"

namespace decadic::adapter {

/// Turns requests into replies, both without their tags.
class Server {
 public:
  Server(std::vector<std::string> claims, std::vector<std::unique_ptr<AnyBinding>> bindings)
      : claims_(std::move(claims)), bindings_(std::move(bindings)) {}

  std::string answer(std::string_view request) {
    try {
      return dispatch(request);
    } catch (const Unsupported& refusal) {
      return reply_with("unsupported\t", refusal);
    } catch (const BadRequest& error) {
      return reply_with("error\trequest\t", error);
    } catch (const std::bad_alloc&) {
      return "error\tmemory";
    } catch (const std::exception& error) {
      return reply_with("error\tthrew\t", error);
    }
  }

 private:
  struct BadRequest : std::runtime_error {
    using std::runtime_error::runtime_error;
  };

  static std::string reply_with(std::string status, const std::exception& error) {
    const std::string_view message = error.what();
    return std::move(status.append(message.substr(0, message.find('\n'))));
  }

  template <class Value>
  static Value require(std::optional<Value> value, const char* what) {
    if (!value) throw BadRequest(std::string("expected ") + what);
    return *value;
  }
  static std::int64_t take_integer(std::string_view& fields) {
    return require(audit::parse_integer(audit::take_field(fields)), "an integer");
  }
  static Operation take_operation(std::string_view& fields) {
    return require(audit::find_operation(audit::take_field(fields)), "an operation");
  }

  std::string dispatch(std::string_view fields) {
    const std::string_view verb = audit::take_field(fields);
    if (verb == "hello") return hello();
    if (verb == "context") return configure(fields);
    if (current_ == nullptr) throw Unsupported("no context is set");
    if (verb == "eval") return evaluate(Encoding::none, fields);
    if (verb == "encode") {
      const auto encoding = static_cast<Encoding>(take_integer(fields));
      return evaluate(encoding, fields);
    }
    if (verb == "load") return load(fields);
    if (verb == "run") return run(take_integer(fields));
    if (verb == "dump") return with_fields("ok", current_->dump());
    throw BadRequest("no such request");
  }

  static std::string with_fields(std::string reply, const std::vector<std::string>& fields) {
    for (const std::string& field : fields) reply.append(1, '\t').append(field);
    return reply;
  }

  std::string hello() const {
    std::string reply = "ok\tprotocol=1\tscopes=all\toperations=";
    for (const audit::OperationInfo& entry : audit::operations) {
      if (bindings_.front()->has(entry.operation)) reply.append(entry.name).push_back(' ');
    }
    return with_fields(reply.append("\tbuild=").append(compiler), claims_);
  }

  std::string configure(std::string_view fields) {
    const Context context{
        .precision = take_integer(fields),
        .rounding = require(audit::find_rounding(audit::take_field(fields)), "a rounding"),
        .emin = take_integer(fields),
        .emax = take_integer(fields),
        .clamp = take_integer(fields) != 0,
        .extended = take_integer(fields) != 0,
        .legacy_limits = take_integer(fields) != 0};
    current_ = nullptr;
    for (const auto& binding : bindings_) {
      if (!binding->configure(context)) continue;
      current_ = binding.get();
      return "ok";
    }
    throw Unsupported("the library has no such context");
  }

  std::string evaluate(Encoding encoding, std::string_view fields) {
    question_.operation = take_operation(fields);
    question_.result_encoding = encoding;
    for (std::string& operand : question_.operands) operand = audit::take_field(fields);
    current_->evaluate(question_, outcome_);
    return "ok\t" + outcome_.result + '\t' + to_string(outcome_.conditions);
  }

  std::string load(std::string_view fields) {
    const Operation operation = take_operation(fields);
    const Scope scope =
        require(audit::find_name<Scope>(audit::scope_names, audit::take_field(fields)), "a scope");
    const auto arity = static_cast<std::size_t>(info(operation).arity);
    take_integer(fields);
    std::vector<std::string> operands;
    while (!fields.empty()) operands.emplace_back(audit::take_field(fields));
    if (operands.size() % arity != 0) throw BadRequest("the last case lacks an operand");
    current_->load(operation, scope, std::move(operands));
    return "ok";
  }

  std::string run(std::int64_t passes) {
    const auto start = std::chrono::steady_clock::now();
    current_->run(passes);
    const std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - start;
    return "ok\t" + std::to_string(elapsed.count());
  }

  std::vector<std::string> claims_;
  std::vector<std::unique_ptr<AnyBinding>> bindings_;
  AnyBinding* current_ = nullptr;
  Case question_;
  Outcome outcome_;
};

/// Serves requests until standard input ends. A context goes to the first of `bindings` that has
/// it. `claims` are the fields of the reply to `hello`, but for `protocol`, `scopes` and
/// `operations`.
inline int serve(std::vector<std::string> claims,
                 std::vector<std::unique_ptr<AnyBinding>> bindings) {
  Server server(std::move(claims), std::move(bindings));
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    std::string_view request = line;
    const std::string_view tag = audit::take_field(request);
    const std::string reply = server.answer(request);
    std::cout << tag << '\t' << reply << '\n' << std::flush;
  }
  return 0;
}

template <class... Libraries>
int serve(std::vector<std::string> claims) {
  std::vector<std::unique_ptr<AnyBinding>> bindings;
  (bindings.push_back(std::make_unique<Binding<Libraries>>()), ...);
  return serve(std::move(claims), std::move(bindings));
}

}  // namespace decadic::adapter
