#include "libmpdec.hpp"

#include "by_calls.hpp"

const programs::Version programs::with_libmpdec = ByCalls<Libmpdec>::version();
