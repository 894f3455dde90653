#pragma once

#include <span>
#include <string>
#include <string_view>

#include "audit/subject/subject.hpp"

// The text of requests and replies, without their tags. docs/protocol.md is the reference.
namespace decadic::audit {

inline constexpr int protocol_version = 1;

/// Whether a line can carry the operands: they hold no tab, line end or NUL.
bool can_carry(const Case& question);

std::string context_request(const Context& context);
std::string eval_request(const Claim& claim, const Case& question);
/// These need at least one case.
std::string load_request(const Claim& claim, std::span<const Case> cases, Scope scope);
std::string fill_request(const Claim& claim, std::span<const Case> cases, const Columns& columns);

/// A reply's status. If it is `answered`, the result holds all the fields after `ok`.
Outcome read_reply(std::string_view reply);
Outcome read_eval_reply(std::string_view reply);
/// Reads the fields of the reply to `hello`. Throws, saying what to fix.
Description read_description(std::string_view text);

}  // namespace decadic::audit
