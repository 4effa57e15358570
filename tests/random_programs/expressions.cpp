#include "random_programs/expressions.h"

#include <algorithm>
#include <cmath>

#include "random_programs/feature_code.h"
#include "support/text.h"

namespace burnish::test {
namespace {

constexpr double kLargestExact = 1 << 22;

Node expressionOf(const Type* type, std::string text = "") {
  return {.text = std::move(text), .type = type};
}

// Wraps an expression in text that the shrinker must keep.
Node guarded(std::string_view before, Node inner, std::string_view after) {
  Node node;
  node << before << std::move(inner) << after;
  return node;
}

// Brings floats back within the stored bound. Aggregates are made of values that are within it.
Node tame(Node value) {
  const Type* type = value.type;
  if (!type->is(Base::Float) || value.bound.within(kStoredBound)) return value;
  const bool fine = value.bound.fractionBits > kStoredBound.fractionBits;
  const bool large = value.bound.magnitude > kStoredBound.magnitude;
  Node node = expressionOf(type);
  if (type->shape == Shape::Matrix) {
    node << guarded(concat("tame", type->name, "("), std::move(value), ")");
  } else {
    node << (large ? "clamp(" : "") << (fine ? "floor(" : "") << std::move(value) << (fine ? ")" : "");
    node << (large ? ", -64.0, 64.0)" : "");
  }
  node.bound = kStoredBound;
  return node;
}

// A product leaves room for a sum of four, and for a constant factor or divisor of up to 4.
FloatBound grow(Growth growth, const std::vector<Node>& operands) {
  FloatBound bound = growth == Growth::Product ? FloatBound{4, 2} : FloatBound{};
  for (const Node& operand : operands) {
    if (!operand.type->holds(Base::Float)) continue;
    const auto [magnitude, fractionBits] = operand.bound;
    if (growth == Growth::Product) {
      bound = {bound.magnitude * magnitude, bound.fractionBits + fractionBits};
    } else {
      bound = {growth == Growth::Sum ? bound.magnitude + magnitude : std::max(bound.magnitude, magnitude),
               std::max(bound.fractionBits, fractionBits)};
    }
  }
  if (growth == Growth::Integral) return {std::ceil(bound.magnitude), 0};
  if (growth == Growth::Stored) bound.magnitude = kStoredBound.magnitude;
  return bound;
}

// Whether selectors and swizzles lead from one type to the other.
bool reaches(const Type* from, const Type* to, bool mayWiden) {
  if (from == to) return true;
  if (from->shape == Shape::Vector && to->shape == Shape::Vector) {
    return from->base == to->base && (mayWiden || to->width() < from->width());
  }
  return std::any_of(from->parts.begin(), from->parts.end(),
                     [&](const Type* part) { return reaches(part, to, mayWiden); });
}

Effects effectsOf(const Operation& row) {
  return {.reads = (row.needs != 0 ? kAliveBit : 0) | (hasAll(row.needs, kSubgroups) ? kCompanyBit : 0)};
}

// Puts the operands in their places in a pattern.
Node fillPattern(const std::string& pattern, std::vector<Node> operands) {
  const std::vector<std::string> pieces = split(pattern, '$');
  Node node{pieces[0]};
  auto operand = operands.begin();
  for (size_t i = 1; i < pieces.size(); ++i) {
    if (pieces[i][0] != ';') node << std::move(*operand++);
    node << pieces[i].substr(1);
  }
  return node;
}

}  // namespace

Node Expressions::value(const Type* type, int depth) {
  unsequenced_ = scope_.forbidden;
  return generate(type, depth);
}

Node Expressions::storable(const Type* type, int depth) {
  return tame(value(type, depth));
}

Node Expressions::effect(int depth) {
  unsequenced_ = scope_.forbidden;
  return anyEffect(depth);
}

Node Expressions::indexBelow(int length) {
  unsequenced_ = scope_.forbidden;
  return index(length, 1);
}

Node Expressions::operandFor(const Variable& variable, const Type* type) {
  unsequenced_ = scope_.forbidden;
  unsequenced_.reads |= variable.bit;
  return tame(generate(type, 2));
}

Node Expressions::statements(const Operation& row, const std::string& number) {
  unsequenced_ = scope_.forbidden;
  std::vector<Node> nodes = operands(row.pattern, types_.scalar(Base::Int), 2);
  for (Node& operand : nodes) operand = tame(std::move(operand));
  Node node = fillPattern(replaceAll(concat(row.pattern, "\n"), "@", number), std::move(nodes));
  node.effects.add(effectsOf(row));
  return node;
}

// Values that trigger identities and wrap around come often.
Node Expressions::literal(const Type* type) {
  Node node = expressionOf(type);
  if (type->shape != Shape::Scalar) {
    const bool splat = !type->isAggregate() && random_.percent(50);
    node << type->name << "(";
    if (splat) node << literal(types_.scalar(type->base));
    for (int i = 0; i < type->width() && !splat; ++i) node << (i > 0 ? ", " : "") << literal(type->parts[i]);
    node << ")";
  } else if (type->base == Base::Bool) {
    node.text = random_.oneOf({"true", "false"});
  } else if (type->base == Base::Float) {
    node.text = random_.oneOf({"0.0", "1.0", "1.0", "-1.0", "2.0", "0.5", "-0.25", "3.0", "-2.5", "4.0", "1.75"});
    node.bound = {4, node.text.ends_with(".0") ? 0 : 2};
  } else if (random_.percent(10)) {
    node.text = random_.oneOf({"0x7fffffff", "0x80000000", "0xffffffff", "0xffff", "0x9e3779b9", "31", "32"});
  } else {
    const int number = random_.percent(45) ? random_.between(-1, 2) : random_.between(-6, 17);
    node.text = type->base == Base::Int ? concat(number) : concat(static_cast<uint32_t>(number));
  }
  if (type->shape == Shape::Scalar && type->base == Base::Uint) node.text += 'u';
  return node;
}

Node Expressions::generate(const Type* type, int depth) {
  --scope_.fuel;
  if (std::optional<Node> again = random_.percent(12) ? repeat(type) : std::nullopt) return *again;
  Node node = generateFresh(type, scope_.fuel > 0 ? depth : std::min(depth, 0));
  unsequenced_.add(node.effects);
  if (node.effects.reads != 0 && node.effects.writes == 0 && depth == 1) scope_.repeatable.push_back(node);
  return node;
}

Node Expressions::generateFresh(const Type* type, int depth) {
  // There are few bool variables, and a literal makes a dull condition.
  if (type == types_.scalar(Base::Bool) && depth == 0 && random_.percent(50)) return operation(type, 1);
  if (depth <= 0 || random_.percent(10)) return leaf(type, depth);
  if (std::optional<Node> node = random_.percent(35) ? call(type, depth) : std::nullopt) return *node;
  if (std::optional<Node> node = random_.percent(8) ? assignment(type, depth) : std::nullopt) return *node;
  if (random_.percent(2)) return sequence(type, depth);
  if (random_.percent(8)) return partOfTemporary(type, depth);
  if (type->shape != Shape::Scalar && random_.percent(type->isAggregate() ? 75 : 25)) return construct(type, depth);
  return operation(type, depth);
}

std::optional<Node> Expressions::repeat(const Type* type) {
  std::vector<const Node*> candidates;
  for (const Node& node : scope_.repeatable) {
    if (node.type == type && !node.effects.conflictsWith(unsequenced_)) candidates.push_back(&node);
  }
  if (candidates.empty()) return std::nullopt;
  const Node& node = *random_.pick(candidates);
  unsequenced_.add(node.effects);
  return node;
}

Node Expressions::leaf(const Type* type, int depth) {
  std::optional<Node> variable = random_.percent(82) ? place(type, Access::Read, depth) : std::nullopt;
  if (!variable) return literal(type);
  variable->type = type;
  variable->bound = kStoredBound;
  return *variable;
}

Node Expressions::construct(const Type* type, int depth) {
  Node node = expressionOf(type, type->name + "(");
  for (int at = 0; at < type->width();) {
    const bool pieces = type->shape == Shape::Vector && random_.percent(50);
    const int width = pieces ? random_.between(1, type->width() - at) : 1;
    Node part = generate(pieces ? types_.vector(type->base, width) : type->parts[at], random_.below(depth));
    node << (at > 0 ? ", " : "") << (type->isAggregate() ? tame(std::move(part)) : std::move(part));
    at += width;
  }
  return std::move(node << ")");
}

Node Expressions::partOfTemporary(const Type* type, int depth) {
  const Type* whole = types_.any();
  if (!reaches(whole, type, true)) whole = type->shape == Shape::Scalar ? types_.vector(type->base, 3) : type;
  Node node = expressionOf(type);
  node << guarded("(", generate(whole, depth - 1), ")");
  select(node, whole, type, Access::Read, depth - 1);
  return node;
}

Node Expressions::sequence(const Type* type, int depth) {
  const Effects outer = unsequenced_;
  Node node = expressionOf(type, "(");
  node << anyEffect(depth - 1) << ", ";
  unsequenced_ = outer;
  return std::move(node << generate(type, depth - 1) << ")");
}

const Type* Expressions::operandType(char letter, const Type* result, const Shared& shared) {
  const int width = result->width();
  const int rows = result->shape == Shape::Matrix ? result->parts[0]->width() : width;
  const Type* inner = types_.vector(Base::Float, shared.width);
  switch (letter) {
    case 'S': return types_.scalar(result->base);
    case 'B': return types_.vector(Base::Bool, width);
    case 'I': return types_.vector(Base::Int, width);
    case 'U': return types_.vector(Base::Uint, width);
    case 'F':
    case 'R': return types_.vector(Base::Float, width);
    case 'b': return types_.scalar(Base::Bool);
    case 'i': return types_.scalar(Base::Int);
    case 'u': return types_.scalar(Base::Uint);
    case 'f': return types_.scalar(Base::Float);
    case 'V': return types_.vector(result->base, shared.width);
    case 'v': return types_.vector(Base::Int, shared.width);
    case 'w': return inner;
    case 'x': return types_.vector(Base::Bool, shared.width);
    case 'A': return shared.any;
    case 'N': return shared.number;
    case 'M': return shared.vectorFirst ? inner : types_.matrix(shared.width, rows);
    case 'L': return shared.vectorFirst || result->shape == Shape::Matrix ? types_.matrix(width, shared.width) : inner;
    case 'P': return types_.matrix(rows, width);
    case 'C': return result->parts[0];
    default: return result;
  }
}

std::vector<Node> Expressions::operands(std::string_view pattern, const Type* type, int depth) {
  const Shared shared{random_.between(2, 3), types_.any(),
                      types_.scalar(random_.oneOf({Base::Int, Base::Int, Base::Uint, Base::Float})),
                      type->shape == Shape::Vector && random_.percent(50)};
  const Effects outer = unsequenced_;
  std::vector<Node> nodes;
  for (size_t at = pattern.find('$'); at != std::string_view::npos; at = pattern.find('$', at + 1)) {
    const char letter = pattern[at + 1];
    if (letter == ';') {
      unsequenced_ = outer;
    } else if (letter == 'K') {
      nodes.push_back(literal(type));
    } else if (letter == '=') {
      nodes.push_back(nodes.back().effects.writes == 0 ? nodes.back() : literal(nodes.back().type));
    } else if (letter != 't') {
      nodes.push_back(generate(operandType(letter, type, shared), depth - 1));
    }
  }
  return nodes;
}

const Operation& Expressions::chooseOperation(const Type* type) {
  const Operation* row = random_.percent(18) ? pickFeatureOperation(*type, scope_.features, random_) : nullptr;
  return row != nullptr && !effectsOf(*row).conflictsWith(unsequenced_) ? *row : pickOperation(*type, random_);
}

Node Expressions::operation(const Type* type, int depth) {
  const Operation& chosen = chooseOperation(type);
  unsequenced_.add(effectsOf(chosen));
  std::vector<Node> nodes = operands(chosen.pattern, type, depth);
  const FloatBound wild = grow(chosen.growth, nodes);
  if (chosen.needs != 0 || std::ldexp(wild.magnitude, wild.fractionBits) > kLargestExact) {
    for (Node& operand : nodes) operand = tame(std::move(operand));
  }
  const FloatBound bound = chosen.needs != 0 ? kStoredBound : grow(chosen.growth, nodes);

  Node node = fillPattern(replaceAll(std::string(chosen.pattern), "$t", type->name), std::move(nodes));
  node.type = type;
  node.effects.add(effectsOf(chosen));
  node.bound = bound;
  return node;
}

std::optional<Node> Expressions::assignment(const Type* type, int depth) {
  std::optional<Node> target = place(type, Access::Write, depth);
  if (!target) return std::nullopt;
  Node node = expressionOf(type, "(");
  const bool integer = type->is(Base::Int) || type->is(Base::Uint);
  if (integer && random_.percent(25)) {
    const char* step = random_.oneOf({"++", "--"});
    const bool prefix = random_.percent(50);
    node << (prefix ? step : "") << std::move(*target) << (prefix ? "" : step);
  } else {
    const char* assign =
        integer ? random_.oneOf({" = ", " = ", " += ", " += ", " -= ", " ^= ", " *= ", " |= "}) : " = ";
    Node assigned = generate(type, depth - 1);
    if (assigned.print() == target->print()) assigned = operation(type, 1);
    node << std::move(*target) << assign << tame(std::move(assigned));
  }
  node.bound = kStoredBound;
  return std::move(node << ")");
}

std::optional<Node> Expressions::argument(const Parameter& parameter, int depth) {
  const bool written = parameter.passing == Passing::Out || parameter.passing == Passing::InOut;
  if (!written) return tame(generate(parameter.type, depth - 1));
  std::optional<Node> target = place(parameter.type, Access::Write, depth);
  if (target) unsequenced_.add(target->effects);
  return target;
}

// With no type, any function will do.
std::optional<Node> Expressions::call(const Type* type, int depth) {
  std::vector<const Function*> candidates;
  for (const Function& function : scope_.functions) {
    const bool fits = type == nullptr || (function.result != nullptr && reaches(function.result, type, true));
    const bool affordable = function.size < scope_.fuel && function.trips * scope_.trips <= Scope::kMostTrips;
    if (fits && affordable && !function.effects.conflictsWith(unsequenced_)) candidates.push_back(&function);
  }
  if (candidates.empty()) return std::nullopt;
  const Function& function = *random_.pick(candidates);
  Node node = expressionOf(type, function.name + "(");
  for (const Parameter& parameter : function.parameters) {
    std::optional<Node> passed = argument(parameter, std::min(depth, 2));
    if (!passed) return std::nullopt;
    node << (node.children.empty() ? "" : ", ") << std::move(*passed);
  }
  node << ")";
  node.effects.add(function.effects);
  unsequenced_.add(function.effects);
  if (type != nullptr) select(node, function.result, type, Access::Read, depth - 1);
  node.bound = kStoredBound;
  scope_.fuel -= function.size;
  scope_.mostTrips = std::max(scope_.mostTrips, function.trips * scope_.trips);
  return node;
}

Node Expressions::anyEffect(int depth) {
  if (std::optional<Node> node = random_.percent(35) ? call(nullptr, depth) : std::nullopt) return *node;
  for (int attempt = 0; attempt < 4; ++attempt) {
    if (std::optional<Node> node = assignment(types_.any(), depth)) return *node;
  }
  return generate(types_.any(), depth);
}

// Prefers what was declared last, so that values flow from one statement into the next.
const Variable* Expressions::pickVariable(const Type* type, Access access) {
  const bool writing = access == Access::Write;
  std::vector<const Variable*> candidates;
  for (const Variable& variable : scope_.variables) {
    if (writing && !variable.writable) continue;
    if (Effects{variable.bit, writing ? variable.bit : 0}.conflictsWith(unsequenced_)) continue;
    if (reaches(variable.type, type, !writing)) candidates.push_back(&variable);
  }
  if (candidates.empty()) return nullptr;
  const int first = random_.below(candidates.size());
  return candidates[std::max(first, random_.below(candidates.size()))];
}

// A write takes place after the indices and the assigned value are evaluated, so those may read the variable.
std::optional<Node> Expressions::place(const Type* type, Access access, int depth) {
  const Variable* variable = pickVariable(type, access);
  if (variable == nullptr) return std::nullopt;
  Node node{variable->name};
  node.effects = {variable->bit, access == Access::Write ? variable->bit : 0};
  unsequenced_.reads |= variable->bit;
  select(node, variable->type, type, access, depth);
  return node;
}

void Expressions::select(Node& node, const Type* from, const Type* to, Access access, int depth) {
  if (from->shape == Shape::Vector && to->shape == Shape::Vector) {
    if (from != to || random_.percent(35)) node << swizzle(from->width(), to->width(), access);
    return;
  }
  if (from == to) return;
  int part = random_.below(from->parts.size());
  while (!reaches(from->parts[part], to, access == Access::Read)) part = (part + 1) % from->width();
  if (from->shape != Shape::Struct && random_.percent(from->shape == Shape::Vector ? 20 : 45)) {
    node << "[" << index(from->width(), depth) << "]";
  } else {
    node << from->selector(part);
  }
  select(node, from->parts[part], to, access, depth);
}

Node Expressions::index(int length, int depth) {
  for (const Variable& counter : scope_.variables) {
    if (!counter.range || counter.range->high - counter.range->low >= length || random_.percent(25)) continue;
    const auto [low, high] = *counter.range;
    if (low >= 0 && high < length && random_.percent(75)) return {counter.name};
    return {random_.percent(50) ? concat(counter.name, " - ", low) : concat(high, " - ", counter.name)};
  }
  if (depth < 0) return {concat(random_.below(length))};
  Node any = generate(types_.scalar(Base::Int), std::min(depth, 2) - 1);
  if (random_.percent(25)) return guarded("clamp(", std::move(any), concat(", 0, ", length - 1, ")"));
  if ((length & (length - 1)) == 0) return guarded("", std::move(any), concat(" & ", length - 1));
  return guarded("uint(", std::move(any), concat(") % ", length, "u"));
}

std::string Expressions::swizzle(int from, int to, Access access) {
  std::string components = std::string("xyzw").substr(0, from);
  std::string text = ".";
  for (int i = 0; i < to; ++i) {
    const int chosen = random_.below(components.size());
    text += components[chosen];
    if (access == Access::Write) components.erase(chosen, 1);
  }
  return text;
}

}  // namespace burnish::test
