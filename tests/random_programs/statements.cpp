#include "random_programs/statements.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "random_programs/counter.h"
#include "random_programs/feature_code.h"
#include "support/text.h"

namespace burnish::test {
namespace {

constexpr int kDeepestNesting = 4;
constexpr int kMostTripsOfOneLoop = 5;

Node optional(Node node) {
  node.optional = true;
  return node;
}

}  // namespace

void Statements::rewind(Mark to) {
  scope_.variables.resize(to.variables);
  scope_.repeatable.resize(to.repeatable);
}

Variable Statements::newVariable(const char* prefix, const Type* type, bool writable) {
  constexpr int kGlobals = std::bit_width(kGlobalBits);
  const int number = names_++;
  return {concat(prefix, number), type, uint64_t{1} << (kGlobals + number % (64 - kGlobals)), writable};
}

// An `out` parameter is undefined until it is assigned, which the prologue does unless it is meant to be unwritten.
Node Statements::parameters(Function& function, Node& prologue) {
  constexpr const char* kQualifiers[] = {"", "const ", "out ", "inout "};
  Node list;
  std::vector<Variable> outputs;
  for (int count = random_.between(0, 3); count > 0; --count) {
    const Passing passing = random_.oneOf({Passing::In, Passing::In, Passing::ConstIn, Passing::Out, Passing::InOut});
    const Variable variable = newVariable("p", types_.any(), passing != Passing::ConstIn);
    list << concat(function.parameters.empty() ? "" : ", ", kQualifiers[static_cast<size_t>(passing)],
                   variable.type->name, " ", variable.name);
    function.parameters.push_back({variable.type, passing});
    (passing == Passing::Out ? outputs : scope_.variables).push_back(variable);
  }
  for (const Variable& output : outputs) {
    if (hasAll(scope_.features, kUnwritten) && random_.percent(50)) {
      prologue << output.name << startsAsZero(*output.type) << ";\n";
    } else {
      prologue << output.name << " = " << expressions_.storable(output.type, 1) << ";\n";
    }
    scope_.variables.push_back(output);
  }
  return list;
}

Node Statements::function(int fuel) {
  const Mark outside = mark();
  Function function{concat("f", scope_.functions.size()), random_.percent(80) ? types_.any() : nullptr};
  current_ = &function;
  traces_ = random_.percent(60);
  scope_.fuel = fuel;
  scope_.mostTrips = 1;

  Node prologue;
  Node node{concat(function.result != nullptr ? function.result->name : "void", " ", function.name, "(")};
  node << parameters(function, prologue) << ") {\n" << prologue;
  if (random_.percent(60)) node << declaration(types_.any());
  while (scope_.fuel > fuel / 4) node << statement({});
  node << observe(outside.variables, 50);
  if (function.result != nullptr) node << returnStatement();
  node << "}\n";

  function.effects = {node.effects.reads & kGlobalBits, node.effects.writes & kGlobalBits};
  function.size = fuel - scope_.fuel;
  function.trips = scope_.mostTrips;
  scope_.functions.push_back(function);
  current_ = nullptr;
  rewind(outside);
  return optional(node);
}

Node Statements::mainFunction(int fuel, Node prologue) {
  traces_ = true;
  scope_.fuel = fuel;
  Node node{"void main() {\n"};
  node << std::move(prologue);
  for (int count = random_.between(2, 5); count > 0; --count) node << declaration(types_.any());
  for (const Function& function : scope_.functions) {
    for (const Parameter& parameter : function.parameters) {
      if (parameter.passing == Passing::Out || parameter.passing == Passing::InOut) node << declaration(parameter.type);
    }
  }
  while (scope_.fuel > 0) node << statement({});
  return std::move(node << observe(0, 100) << scope_.epilogue << "\n}\n");
}

Node Statements::block(Nesting nesting) {
  ++nesting.depth;
  const Mark outside = mark();
  Node node;
  for (int count = random_.between(1, 3); count > 0; --count) node << statement(nesting);
  node << observe(outside.variables, 70);
  rewind(outside);
  return node;
}

Node Statements::statement(Nesting nesting) {
  const bool mayNest = nesting.depth < kDeepestNesting && scope_.fuel > 0;
  --scope_.fuel;
  const bool mayLoop = mayNest && scope_.trips * kMostTripsOfOneLoop <= Scope::kMostTrips;
  if (mayLoop && random_.percent(22)) return withRollCall(loop(nesting), nesting);
  if (mayNest && random_.percent(20)) return withRollCall(ifElse(nesting), nesting);
  if (mayNest && random_.percent(current_ != nullptr ? 20 : 10)) return withRollCall(switchStatement(nesting), nesting);
  if (random_.percent(nesting.depth > 0 ? 22 : 6)) {
    Node node{"if ("};
    return optional(node << condition() << ") " << jump(nesting));
  }
  if (std::optional<Node> node = random_.percent(25) ? featureStatements(nesting) : std::nullopt) return *node;
  if (hasAll(scope_.features, kUnwritten) && random_.percent(25)) return unwrittenVariable();
  if (random_.percent(25)) return random_.percent(15) ? declarationWithoutValue() : declaration(types_.any());
  if (random_.percent(4)) return lookup();
  return random_.percent(10) ? floatUpdate() : effect();
}

// Often asks which invocations have met again after a construct.
Node Statements::withRollCall(Node construct, Nesting nesting) {
  if (!hasAll(scope_.features, kSubgroups) || nesting.inSwitch || random_.percent(40)) return construct;
  Node rollCall{random_.oneOf({"hash = hash * 31u + subgroupBallot(true).x;\n", "subgroupBarrier();\n"})};
  rollCall.effects = {kHashBit | kAliveBit | kCompanyBit, kHashBit};
  Node both;
  return std::move(both << std::move(construct) << optional(rollCall));
}

Node Statements::declaration(const Type* type) {
  const bool constant = random_.percent(8);
  const Variable variable = newVariable("v", type, !constant);
  Node node{concat(constant ? "const " : "", type->name, " ", variable.name, " = ")};
  node << (constant ? expressions_.literal(type) : expressions_.storable(type, random_.between(0, 2))) << ";\n";
  scope_.variables.push_back(variable);
  return optional(node);
}

// The variable gets its value on both arms of an `if`, or part by part.
Node Statements::declarationWithoutValue() {
  const Variable variable = newVariable("v", types_.any(), true);
  const Type* type = variable.type;
  Node node{concat(type->name, " ", variable.name, ";\n")};
  if (type->shape == Shape::Scalar || random_.percent(30)) {
    node << "if (" << condition() << ") " << variable.name << " = " << expressions_.storable(type, 1) << ";\n";
    node << "else " << variable.name << " = " << expressions_.storable(type, 1) << ";\n";
  } else {
    for (int part = type->width() - 1; part >= 0; --part) {
      node << variable.name << type->selector(part) << " = " << expressions_.storable(type->parts[part], 1) << ";\n";
    }
  }
  scope_.variables.push_back(variable);
  return optional(node);
}

// Some paths, or all, leave the variable or a part of it as it started.
Node Statements::unwrittenVariable() {
  const Variable variable = newVariable("v", types_.any(), true);
  const Type* type = variable.type;
  Node node{concat(type->name, " ", variable.name, startsAsZero(*type), ";\n")};
  for (int count = random_.between(0, 2); count > 0; --count) {
    const int part = type->shape == Shape::Scalar || random_.percent(40) ? -1 : random_.below(type->parts.size());
    Node store;
    if (part < 0 || random_.percent(40)) store << "if (" << condition() << ") ";
    store << variable.name << (part < 0 ? "" : type->selector(part)) << " = ";
    node << optional(store << expressions_.storable(part < 0 ? type : type->parts[part], 1) << ";\n");
  }
  scope_.variables.push_back(variable);
  return optional(node);
}

std::optional<Node> Statements::featureStatements(Nesting nesting) {
  Features features = scope_.features;
  if (current_ == nullptr && nesting.depth == 0 && !someHaveLeft_) features |= kTogether;
  if (nesting.inSwitch) features &= ~kSubgroups;
  const Operation* row = pickFeatureStatements(features, random_);
  if (row == nullptr) return std::nullopt;

  const std::string number = concat(names_);
  const Type* type = row->bases.empty() ? nullptr : types_.scalar(static_cast<Base>(kBaseInitials.find(row->bases)));
  const Variable variable = newVariable("v", type, true);
  Node node = expressions_.statements(*row, number);
  const uint64_t written = kHashBit | (hasAll(row->needs, kReferences) ? kHeapBit : 0);
  node.effects.add({written, written});
  if (type != nullptr) scope_.variables.push_back(variable);
  return optional(hasAll(row->needs, kDiscard) ? discard(node) : node);
}

Node Statements::discard(Node statement) {
  someHaveLeft_ |= !hasAll(scope_.features, kDemotes);
  statement.effects.writes |= kAliveBit;
  return statement;
}

// An array that is read only at a run-time index, so that the range of that index alone keeps its elements alive.
Node Statements::lookup() {
  const Variable variable = newVariable("v", types_.scalar(Base::Int), true);
  const std::string table = variable.name + "_table";
  const int length = random_.between(2, 4);
  Node node{concat("int ", table, "[", length, "];\n")};
  for (int i = 0; i < length; ++i) {
    node << concat(table, "[", i, "] = ") << expressions_.storable(variable.type, 0) << ";\n";
  }
  node << concat("int ", variable.name, " = ", table, "[") << expressions_.indexBelow(length) << "];\n";
  scope_.variables.push_back(variable);
  return optional(node);
}

Node Statements::effect() {
  Node node;
  return optional(node << expressions_.effect(random_.between(2, 3)) << ";\n");
}

// A compound assignment takes a float out of the stored bound, so a second statement brings it back.
Node Statements::floatUpdate() {
  std::vector<Variable> candidates;
  std::copy_if(scope_.variables.begin(), scope_.variables.end(), std::back_inserter(candidates),
               [](const Variable& variable) { return variable.writable && variable.type->is(Base::Float); });
  if (candidates.empty()) return effect();
  const Variable target = random_.pick(candidates);
  const bool matrix = target.type->shape == Shape::Matrix;
  const std::string_view assign = random_.oneOf({" += ", " -= ", " *= "});
  const bool scalar = (matrix && assign == " *= ") || random_.percent(30);
  Node node{concat(target.name, assign)};
  node << expressions_.operandFor(target, scalar ? types_.scalar(Base::Float) : target.type) << ";\n";
  node << concat(target.name, matrix ? " = tame" + target.type->name + "(" : " = clamp(floor(", target.name,
                 matrix ? "" : "), -64.0, 64.0", ");\n");
  node.effects.add({target.bit, target.bit});
  return optional(node);
}

Node Statements::condition() {
  return expressions_.value(types_.scalar(Base::Bool), random_.between(1, 2));
}

Node Statements::ifElse(Nesting nesting) {
  Node node{"if ("};
  node << condition() << ") {\n" << block(nesting);
  if (random_.percent(20)) node << jump(nesting);
  if (random_.percent(50)) {
    node << "} else {\n" << block(nesting);
    if (random_.percent(15)) node << jump(nesting);
  }
  return optional(node << "}\n");
}

// A return from main hides whatever comes after it, so it is rare.
Node Statements::jump(Nesting nesting) {
  Node node;
  if (hasAll(scope_.features, kDiscard) && random_.percent(6)) {
    node << discard({"discard;\n"});
  } else if (random_.percent(current_ == nullptr ? 4 : 35)) {
    node << returnStatement();
  } else if (nesting.inLoop && random_.percent(45)) {
    node << "continue;\n";
  } else if (nesting.inLoop || nesting.inSwitch) {
    node << "break;\n";
  } else {
    node << (current_ == nullptr ? Node{"hash++;\n"} : returnStatement());
  }
  return node;
}

Node Statements::returnStatement() {
  if (current_ == nullptr) {
    someHaveLeft_ = true;
    return {concat("{ ", scope_.epilogue, " return; }\n")};
  }
  Node node{"return "};
  if (current_->result != nullptr) node << expressions_.storable(current_->result, 2);
  return std::move(node << ";\n");
}

Node Statements::switchStatement(Nesting nesting) {
  const char* suffix = random_.oneOf({"", "", "u"});
  const int lowest = *suffix == 'u' ? 0 : random_.between(-2, 0);
  std::vector<std::string> labels = {"default:\n"};
  for (int value = lowest; value < lowest + 4; ++value) labels.push_back(concat("case ", value, suffix, ":\n"));

  Node node{"switch (("};
  node << expressions_.value(types_.scalar(*suffix == 'u' ? Base::Uint : Base::Int), 1);
  if (hasAll(scope_.features, kManyLanes) && random_.percent(60))
    node << (*suffix == 'u' ? " + uint(LANE)" : " + LANE");
  node << concat(" & 3", suffix, ") + ", lowest, suffix, ") {\n");
  nesting.inSwitch = true;
  // The device chooses which invocations run a case together.
  const Effects outerForbidden = std::exchange(scope_.forbidden, {.writes = kCompanyBit});
  for (int count = random_.between(1, 4); count > 0; --count) {
    const auto label = labels.begin() + (random_.percent(20) ? 0 : random_.below(labels.size()));
    Node arm{*label};
    labels.erase(label);
    if (count == 1 || random_.percent(80)) {
      arm << "{\n" << block(nesting) << "}\n";
      if (current_ != nullptr && arm.text == "default:\n" && random_.percent(50)) {
        arm << optional(returnStatement());
      } else if (random_.percent(60)) {
        arm << optional(random_.percent(75) ? Node{"break;\n"} : jump(nesting));
      }
    }
    node << optional(arm);
  }
  scope_.forbidden = outerForbidden;
  return optional(node << "}\n");
}

Node Statements::loopBody(const Variable& counter, int trips, Nesting nesting) {
  const Mark outside = mark();
  const int outerTrips = scope_.trips;
  scope_.trips *= std::max(trips, 1);
  scope_.mostTrips = std::max(scope_.mostTrips, scope_.trips);
  scope_.variables.push_back(counter);
  nesting.inLoop = true;
  Node body = block(nesting);
  if (random_.percent(5)) body << optional(jump(nesting));
  scope_.trips = outerTrips;
  rewind(outside);
  return body;
}

// Only the header writes the counter, and no `continue` can skip its step or its test.
Node Statements::loop(Nesting nesting) {
  enum class Form { For, TestInBody, While, DoWhile };
  const Form form = random_.oneOf({Form::For, Form::For, Form::For, Form::TestInBody, Form::While, Form::DoWhile});
  Node node;
  std::string limit;
  if (random_.percent(30)) {
    limit = concat("n", names_++);
    node << concat("int ", limit, " = ") << expressions_.value(types_.scalar(Base::Int), 1)
         << (hasAll(scope_.features, kManyLanes) && random_.percent(50) ? " + LANE & 3;\n" : " & 3;\n");
  }
  Counter counter = makeCounter(random_, types_, concat("i", names_++), limit, form != Form::DoWhile);
  const bool stepsFirst = form == Form::While || form == Form::DoWhile;
  if (stepsFirst && counter.variable.range) counter.variable.range = counter.stepped;
  const bool outlives = stepsFirst || random_.percent(25);
  if (outlives) node << counter.declaration << ";\n";
  node << random_.oneOf({"", "", "", "[[unroll]] ", "[[unroll]] ", "[[dont_unroll]] "});

  // What the header evaluates runs once more than the body.
  const int outerTrips = scope_.trips;
  scope_.trips *= counter.trips + 1;
  Node test{counter.test};
  if (random_.percent(12)) test << " && " << condition();
  Node step{counter.step};
  if (random_.percent(12)) step << ", " << expressions_.effect(2);
  const Node beforeTest = form == Form::TestInBody ? effect() : Node{};
  scope_.trips = outerTrips;

  const Node body = loopBody(counter.variable, counter.trips, nesting);
  const std::string forStart = concat("for (", outlives ? "" : counter.declaration, "; ");
  switch (form) {
    case Form::For: node << forStart << test << "; " << step << ") {\n" << body << "}\n"; break;
    case Form::TestInBody:
      node << forStart << "; " << step << ") {\n" << beforeTest << "if (!(" << test << ")) break;\n" << body << "}\n";
      break;
    case Form::While: node << "while (" << test << ") {\n" << step << ";\n" << body << "}\n"; break;
    case Form::DoWhile: node << "do {\n" << step << ";\n" << body << "} while (" << test << ");\n"; break;
  }
  if (outlives) {
    Variable after = newVariable("v", counter.variable.type, true);
    node << concat(after.type->name, " ", after.name, " = ", counter.variable.name, ";\n");
    scope_.variables.push_back(std::move(after));
  }
  return optional(node);
}

// Hashes variables that are about to go out of scope. Leaving some out gives the optimizer dead code and components.
Node Statements::observe(size_t firstVariable, int chance) {
  Node node;
  for (size_t i = firstVariable; i < scope_.variables.size() && traces_; ++i) {
    const Variable& variable = scope_.variables[i];
    // Binding 0 and the heap are compared as they are.
    if (!(variable.writable || variable.isVarying) || variable.bit == kResultBit || variable.bit == kHeapBit) continue;
    if (!random_.percent(chance)) continue;
    observeScalars(node, variable.name, variable.type, random_.oneOf({100, 100, 50}));
    node.effects.add({variable.bit | kHashBit, kHashBit});
  }
  return node;
}

void Statements::observeScalars(Node& node, const std::string& path, const Type* type, int chance) {
  if (type->shape == Shape::Scalar) {
    const std::string bits = type->base == Base::Float ? concat("int(", path, " * 4.0)") : path;
    node << optional({concat("hash = hash * 31u + uint(", bits, ");\n")});
    return;
  }
  for (int part = 0; part < type->width(); ++part) {
    if (random_.percent(chance)) observeScalars(node, path + type->selector(part), type->parts[part], chance);
  }
}

}  // namespace burnish::test
