#include "random_programs/counter.h"

#include <algorithm>
#include <cstdlib>

#include "support/text.h"

namespace burnish::test {
namespace {

// A float counter counts in quarters.
std::string spell(Base base, int64_t value) {
  if (base == Base::Float) return std::to_string(static_cast<double>(value) / 4);
  return base == Base::Uint ? concat(static_cast<uint32_t>(value), "u") : concat(static_cast<int32_t>(value));
}

std::string spellStep(Random& random, const std::string& name, Base base, int step) {
  const char* sign = step > 0 ? "+" : "-";
  if (std::abs(step) == (base == Base::Float ? 4 : 1) && random.percent(70)) {
    return random.percent(50) ? concat(name, sign, sign) : concat(sign, sign, name);
  }
  if (random.percent(25)) return concat(name, " = ", spell(base, step), " + ", name);
  return concat(name, " ", sign, "= ", spell(base, std::abs(step)));
}

// Spells `name relation limit` as it is, mirrored, or as the negation of its opposite.
std::string spellTest(Random& random, const std::string& name, std::string_view relation, const std::string& limit) {
  struct Relation {
    std::string_view plain, mirrored, opposite;
  };
  constexpr Relation kRelations[] = {
      {"<", ">", ">="}, {"<=", ">=", ">"}, {">", "<", "<="}, {">=", "<=", "<"}, {"!=", "!=", "=="}};
  const Relation& forms =
      *std::find_if(std::begin(kRelations), std::end(kRelations), [&](Relation r) { return r.plain == relation; });
  if (random.percent(25)) return concat(limit, " ", forms.mirrored, " ", name);
  if (random.percent(15)) return concat("!(", name, " ", forms.opposite, " ", limit, ")");
  return concat(name, " ", relation, " ", limit);
}

Counter geometricCounter(Random& random, const Type* type, const std::string& name) {
  const int trips = random.between(1, 4);
  const bool rising = random.percent(50);
  const std::string one = spell(type->base, 1);
  const std::string far = spell(type->base, 1 << trips);
  return {{name, type},
          concat(type->name, " ", name, " = ", rising ? one : far),
          rising ? spellTest(random, name, "<", far) : spellTest(random, name, ">", one),
          concat(name, rising ? " *= " : " /= ", type->base == Base::Uint ? "2u" : "2"),
          trips};
}

}  // namespace

Counter makeCounter(Random& random, Types& types, const std::string& name, const std::string& limit, bool mayNotRun) {
  const Base base = random.oneOf({Base::Int, Base::Int, Base::Int, Base::Uint, Base::Float});
  const Type* type = types.scalar(base);
  if (limit.empty() && random.percent(8)) return geometricCounter(random, type, name);

  const bool plain = random.percent(45);
  const int step = plain ? (base == Base::Float ? 4 : 1) : random.oneOf({1, -1, -1, 2, -2, 3, -4});
  const int fixedTrips = std::max(limit.empty() ? random.oneOf({0, 1, 2, 2, 3, 3, 4, 5}) : 0, mayNotRun ? 0 : 1);
  const int trips = fixedTrips + (limit.empty() ? 0 : 3);
  int64_t start = plain ? 0 : random.between(-3, 6);
  if (base == Base::Uint) start = std::max<int64_t>(start, 0) + std::max(0, -step * trips);
  const bool wraps = base != Base::Float && !plain && random.percent(15);
  if (wraps) start = (base == Base::Int ? int64_t{INT32_MAX} : 0) - step;

  // Any limit between the last value and the one after it gives the same trips, if the test can tell them apart.
  const std::string_view relation = wraps || random.percent(20) ? "!="
                                    : step > 0                  ? random.oneOf({"<", "<", "<="})
                                                                : random.oneOf({">", ">="});
  const int slack = relation == "!=" ? 0 : random.below(std::abs(step)) + (relation.size() == 2 ? 1 : 0);
  if (base == Base::Uint && !wraps && step > 0 && fixedTrips == 0) start += slack;
  std::string end = spell(base, start + int64_t{fixedTrips} * step + (step > 0 ? -slack : slack));
  if (!limit.empty()) end = concat("(", end, " + ", type->name, "(", limit, ") * ", spell(base, step), ")");

  Counter counter{{name, type},
                  concat(type->name, " ", name, " = ", spell(base, start)),
                  spellTest(random, name, relation, end),
                  spellStep(random, name, base, step),
                  trips};
  if (base != Base::Float && !wraps && trips > 0) {
    const auto first = static_cast<int>(start);
    const int last = first + (trips - 1) * step;
    counter.variable.range = {std::min(first, last), std::max(first, last)};
    counter.stepped = {counter.variable.range->low + step, counter.variable.range->high + step};
  }
  return counter;
}

}  // namespace burnish::test
