// A bank statement's total: converted to Swiss francs, taxed, rounded to cash, split among three
// partners and stored in PostgreSQL. libpq's environment variables name the server.
//
//   statement english statements/english.csv
//   statement german statements/german.csv

#include <libfccp/csv.h>
#include <libpq-fe.h>

#include <decadic/decadic.hpp>
#include <iostream>
#include <map>
#include <memory>

using decadic::Decimal;
using decadic::Rounding;
using namespace decadic::literals;

const std::map<std::string, Decimal> francs_for_one{
    {"CHF", 1}, {"EUR", 0.9412_d}, {"GBP", 1.1185_d}, {"USD", 0.8807_d}};

/// The sum of the lines, each converted and rounded to the centime.
template <char Separator>
Decimal total_of(const char* file, const decadic::AmountStyle& style) {
  io::CSVReader<2, io::trim_chars<' ', '\t'>, io::double_quote_escape<Separator, '"'>,
                io::throw_on_overflow, io::empty_line_comment>
      table(file);
  table.read_header(io::ignore_extra_column, "Currency", "Amount");
  Decimal total;
  for (std::string currency, amount; table.read_row(currency, amount);) {
    try {
      if (!francs_for_one.contains(currency)) {
        throw std::runtime_error("there is no rate for the currency \"" + currency + '"');
      }
      total += multiply_to_places(parse_amount(amount, style), francs_for_one.at(currency), 2,
                                  Rounding::half_even);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(file + (':' + std::to_string(table.get_file_line())) + ": " +
                               error.what());
    }
  }
  return total;
}

/// Inserts the shares, and gives the server's sum of them.
Decimal stored(const std::vector<Decimal>& shares) {
  const std::unique_ptr<PGconn, decltype(&PQfinish)> server(PQconnectdb(""), PQfinish);
  const auto run = [&](const char* sql, const std::string& parameter = "") {
    const char* const bytes = parameter.data();
    const int size = static_cast<int>(parameter.size());
    const int binary = 1;
    std::unique_ptr<PGresult, decltype(&PQclear)> result(
        PQexecParams(server.get(), sql, size != 0, nullptr, &bytes, &size, &binary, binary),
        PQclear);
    if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR) {
      throw std::runtime_error(PQerrorMessage(server.get()));
    }
    return result;
  };
  run("CREATE TEMPORARY TABLE shares (amount NUMERIC(20, 2))");
  for (const Decimal& share : shares) {
    run("INSERT INTO shares VALUES ($1)", to_postgres_numeric(share));
  }
  const auto sum = run("SELECT sum(amount) FROM shares");
  return decadic::from_postgres_numeric(PQgetvalue(sum.get(), 0, 0),
                                        static_cast<std::size_t>(PQgetlength(sum.get(), 0, 0)));
}

int main(int count, char** words) try {
  const std::string style = count == 3 ? words[1] : "";
  if (style != "english" && style != "german") {
    throw std::runtime_error("usage: statement english|german FILE");
  }
  const Decimal net = style == "english" ? total_of<','>(words[2], {})
                                         : total_of<';'>(words[2], {.point = ",", .group = "."});
  const Decimal tax = multiply_to_places(net, 0.081_d, 2, Rounding::half_up);
  const Decimal cash = round_to_multiple(net + tax, 0.05_d, Rounding::half_up);
  const std::vector<Decimal> shares = allocate(cash, {3, 2, 2}, 2);
  const Decimal sum = stored(shares);

  std::cout << "Net    " << format(net, "12,") << "\nTax    " << format(tax, "12,") << "\nCash   "
            << format(cash, "12,") << '\n';
  for (const Decimal& share : shares) std::cout << "Share  " << format(share, "12,") << '\n';
  std::cout << "Stored " << format(sum, "12,") << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
