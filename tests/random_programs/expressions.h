#pragma once

#include <optional>

#include "random_programs/operations.h"
#include "random_programs/scope.h"

namespace burnish::test {

// Makes expressions whose value does not depend on the order in which unsequenced operands are evaluated: none writes
// a variable that another uses. Function arguments count as unsequenced, because glslc evaluates some of them late.
class Expressions {
 public:
  Expressions(Random& random, Types& types, Scope& scope) : random_(random), types_(types), scope_(scope) {}

  // Each of these is a full expression.
  Node value(const Type* type, int depth);
  Node storable(const Type* type, int depth);
  Node effect(int depth);
  Node indexBelow(int length);
  // An expression that leaves `variable` alone, within the stored bound.
  Node operandFor(const Variable& variable, const Type* type);

  // Statements from a pattern, whose operands are within the stored bound.
  Node statements(const Operation& row, const std::string& number);

  Node literal(const Type* type);

 private:
  enum class Access { Read, Write };

  Node generate(const Type* type, int depth);
  Node generateFresh(const Type* type, int depth);
  Node leaf(const Type* type, int depth);
  Node construct(const Type* type, int depth);
  Node operation(const Type* type, int depth);
  const Operation& chooseOperation(const Type* type);
  Node partOfTemporary(const Type* type, int depth);
  Node sequence(const Type* type, int depth);
  std::optional<Node> repeat(const Type* type);
  std::optional<Node> assignment(const Type* type, int depth);
  std::optional<Node> call(const Type* type, int depth);
  Node anyEffect(int depth);

  const Variable* pickVariable(const Type* type, Access access);
  std::optional<Node> place(const Type* type, Access access, int depth);
  void select(Node& node, const Type* from, const Type* to, Access access, int depth);
  Node index(int length, int depth);
  std::string swizzle(int from, int to, Access access);
  std::optional<Node> argument(const Parameter& parameter, int depth);

  // The types that the letters of one pattern agree on.
  struct Shared {
    int width;
    const Type* any;
    const Type* number;
    bool vectorFirst;
  };
  const Type* operandType(char letter, const Type* result, const Shared& shared);
  std::vector<Node> operands(std::string_view pattern, const Type* type, int depth);

  Random& random_;
  Types& types_;
  Scope& scope_;
  Effects unsequenced_;  // of what may be evaluated before or after the expression being made
};

}  // namespace burnish::test
