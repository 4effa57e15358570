#pragma once

#include <string_view>

#include "random_programs/feature.h"
#include "random_programs/random.h"
#include "random_programs/types.h"

namespace burnish::test {

// How the bound of a float result follows from those of the float operands.
enum class Growth { Largest, Sum, Product, Integral, Stored };

// In a pattern, `$` and a letter stand for:
//   T  an operand of the result's type          S  a scalar operand of its base      =  the last operand again
//   K  a literal of the result's type           t  the name of that type
//   B, I, U, F  a bool, int, uint or float operand as wide as the result
//   b, i, u, f  a scalar bool, int, uint or float operand
//   V  a vector of the result's base, and v, w, x: of int, float and bool; all as wide as each other
//   A  an operand of any one type               N  a numeric scalar of any one type
//   M, L  the two factors of a product with a matrix       P  the transposed matrix     C, R  its column and row
//   ;  a sequence point
struct Operation {
  std::string_view bases;   // initials of the result's possible bases
  std::string_view shapes;  // initials of scalar, vector and matrix
  std::string_view pattern;
  Growth growth = Growth::Largest;
  Features needs = 0;  // with any, operands and result are within the stored bound

  bool makes(const Type& result) const;
};

const Operation& pickOperation(const Type& result, Random& random);

}  // namespace burnish::test
