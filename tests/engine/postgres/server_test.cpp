// The binary NUMERIC, judged by the server that libpq's environment variables name.

#include <libpq-fe.h>

#include <memory>

#include "engine/api/samples.hpp"

namespace decadic {
namespace {

class Server : public testing::Test {
 protected:
  enum Form { in_text, in_binary };

  /// Sends a NUMERIC in one form, and gets it back in another.
  std::string echoed(const std::string& value, int sent, Form received) {
    const char* const data = value.c_str();
    const int size = static_cast<int>(value.size());
    const std::unique_ptr<PGresult, void (*)(PGresult*)> result(
        PQexecParams(link_.get(), "SELECT $1::numeric", 1, nullptr, &data, &size, &sent, received),
        PQclear);
    if (PQntuples(result.get()) != 1) throw std::runtime_error(PQerrorMessage(link_.get()));
    return {PQgetvalue(result.get(), 0, 0), std::size_t(PQgetlength(result.get(), 0, 0))};
  }

  void expect_agreement(const Decimal& x) {
    const std::string their_text = echoed(text(x), in_text, in_text);
    const std::string their_bytes = echoed(text(x), in_text, in_binary);
    EXPECT_EQ(echoed(to_postgres_numeric(x), in_binary, in_text), their_text);
    EXPECT_EQ(format(from_postgres_numeric(their_bytes.data(), their_bytes.size()), "f"),
              their_text);
    if (is_finite(x)) {
      EXPECT_EQ(to_postgres_numeric(x), their_bytes) << x;
    }
  }

 private:
  std::unique_ptr<PGconn, void (*)(PGconn*)> link_{PQconnectdb(""), PQfinish};
};

TEST_F(Server, AgreesAtEveryLengthAndAlignment) {
  Random random{1};
  for (int i = 0; i < 2000 && !HasFailure(); ++i) {
    expect_agreement(sample(random, random.pick({5, 20, 42, 150}), -60, 30));
  }
}

TEST_F(Server, AgreesAtTheLimits) {
  for (const char* x : {"NaN", "Infinity", "-Infinity", "-0.00", "0E+5", "9E+131071", "1E-16383"}) {
    expect_agreement(Decimal{x});
  }
  expect_agreement(from_parts({true, Random{2}.digits(131'072 + 16'383), -16'383}));
}

}  // namespace
}  // namespace decadic
