#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace decadic::audit::dectest {

/// The operations, conditions and roundings that a project has added to the format.
using PrivateNames = std::vector<std::string>;

/// For a `name` that is none of the format's own, which are `known`. Unless it is private, throws
/// `BadLine` with the nearest of them. `role` says what it should have named.
void require_private(std::string_view name, const PrivateNames& private_names,
                     std::string_view role, std::span<const std::string_view> known);

}  // namespace decadic::audit::dectest
