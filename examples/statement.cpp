// A bank statement's total: converted to Swiss francs, taxed, rounded to cash, split among three
// partners and stored in PostgreSQL. libpq's environment variables name the server.
//
//   statement english statements/english.csv
//   statement german statements/german.csv

#include <csv.h>
#include <libpq-fe.h>
#include <strings.h>

#include <algorithm>
#include <decadic/decadic.hpp>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>

using decadic::Decimal;
using decadic::Rounding;
using namespace decadic::literals;

const std::map<std::string, Decimal> francs_for_one{
    {"CHF", 1}, {"EUR", 0.9412_d}, {"GBP", 1.1185_d}, {"USD", 0.8807_d}};

using Row = std::vector<std::string>;

/// The rows of a CSV file in UTF-8, and an empty one after them.
std::vector<Row> rows_of(const std::string& file, char separator) {
  std::ifstream stream(file);
  if (!stream) throw std::runtime_error("cannot open " + file);
  std::string text(std::istreambuf_iterator<char>{stream}, {});
  if (text.starts_with("\ufeff")) text.erase(0, 3);

  const auto on_cell = [](void* cell, std::size_t size, void* rows) {
    static_cast<std::vector<Row>*>(rows)->back().emplace_back(static_cast<char*>(cell), size);
  };
  const auto on_row = [](int, void* rows) { static_cast<std::vector<Row>*>(rows)->emplace_back(); };
  std::vector<Row> rows(1);
  csv_parser parser;
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  const bool is_whole =
      csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &rows) == text.size() &&
      csv_fini(&parser, on_cell, on_row, &rows) == 0;
  csv_free(&parser);
  if (is_whole) return rows;
  throw std::runtime_error(file + ", row " + std::to_string(rows.size()) +
                           ": a stray quote, or cells that are not separated by '" + separator +
                           "'");
}

/// The sum of the rows, each converted and rounded to the centime.
Decimal total_of(const std::string& file, char separator, const decadic::AmountStyle& style) {
  const std::vector<Row> rows = rows_of(file, separator);
  const auto column = [&](const char* name) {
    for (std::size_t i = 0; i < rows[0].size(); ++i) {
      if (strcasecmp(rows[0][i].c_str(), name) == 0) return i;
    }
    throw std::runtime_error(file + ": the first row must name the columns, separated by '" +
                             separator + "', and has no " + name);
  };
  const std::size_t currency = column("Currency");
  const std::size_t amount = column("Amount");

  Decimal total;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    try {
      const Row& row = rows[i];
      if (std::ranges::all_of(row, &std::string::empty)) continue;
      if (row.size() != rows[0].size())
        throw std::runtime_error("its cells do not match the header");
      const auto rate = francs_for_one.find(row[currency]);
      if (rate == francs_for_one.end()) throw std::runtime_error("no rate for " + row[currency]);
      total += multiply_to_places(parse_amount(row[amount], style), rate->second, 2);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(file + ", row " + std::to_string(i + 1) + ": " + error.what());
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
  const Decimal net = style == "english" ? total_of(words[2], ',', {})
                                         : total_of(words[2], ';', {.point = ",", .group = "."});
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
