// Times random cells beside libmpdec, where the two agree on every answer, and prints the worst.

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "draw.hpp"
#include "race.hpp"

namespace {

struct Figure {
  std::string name;
  double ours;
  double theirs;

  double ratio() const { return theirs / ours; }
};

void print(const char* title, std::vector<Figure> figures, std::size_t shown) {
  std::ranges::sort(figures, {}, &Figure::ratio);
  double logarithms = 0;
  for (const Figure& figure : figures) logarithms += std::log(figure.ratio());
  fmt::print("{}: {} cells, geometric mean {:.2f}, {} under 2\n", title, figures.size(),
             std::exp(logarithms / static_cast<double>(figures.size())),
             std::ranges::count_if(figures, [](const Figure& x) { return x.ratio() < 2; }));
  for (const Figure& figure : std::span(figures).first(std::min(shown, figures.size()))) {
    fmt::print("  {:5.2f} {:10.1f} ns  {}\n", figure.ratio(), figure.ours, figure.name);
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = std::random_device{}();
  int count = 500;
  int turns = 15;
  std::int64_t most_digits = 70'000;
  std::size_t shown = 15;
  CLI::App app{"Times random operations beside libmpdec, and prints the worst ratios"};
  app.add_option("--seed", seed, "A new one by default");
  app.add_option("--cells", count)->check(CLI::PositiveNumber)->capture_default_str();
  app.add_option("--turns", turns)->check(CLI::PositiveNumber)->capture_default_str();
  app.add_option("--digits", most_digits, "The longest operand")
      ->check(CLI::Range(38, 10'000'000))
      ->capture_default_str();
  app.add_option("--worst", shown, "How many cells to print")->capture_default_str();
  CLI11_PARSE(app, argc, argv);

  fmt::print("seed {}\n", seed);
  benchmarks::CellDrawer drawer(seed, most_digits);
  std::array<std::vector<Figure>, 2> figures;
  for (int i = 0; i < count; ++i) {
    const benchmarks::Cell cell = drawer.next();
    const std::array contenders{load_decadic(cell), load_libmpdec(cell)};
    if (!agree(*contenders[0], *contenders[1], cell)) {
      fmt::print(stderr, "the answers differ in {}\n", cell.name);
      return 1;
    }
    for (const bool fresh : {false, true}) {
      const std::vector<double> times = race(contenders, cell, fresh, turns);
      figures[fresh].push_back({cell.name, times[0], times[1]});
    }
  }
  print("reused results", figures[0], shown);
  print("fresh results", figures[1], shown);
}
