#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "random_programs/random.h"

namespace burnish::test {

enum class Base { Bool, Int, Uint, Float };
constexpr std::string_view kBaseInitials = "biuf";
enum class Shape { Scalar, Vector, Matrix, Array, Struct };

// Types are interned, so that they compare by address.
struct Type {
  Shape shape;
  Base base;  // of scalars, vectors and matrices
  std::string name;
  std::vector<const Type*> parts;  // components, columns, elements or members

  bool isAggregate() const { return shape == Shape::Array || shape == Shape::Struct; }
  bool is(Base wanted) const { return !isAggregate() && base == wanted; }
  int width() const { return shape == Shape::Scalar ? 1 : static_cast<int>(parts.size()); }
  int scalarCount() const;
  bool holds(Base wanted) const;
  // What selects a part, such as ".y", "[1]" or ".m1".
  std::string selector(int part) const;
  // A constructor that makes each scalar from `number`.
  std::string filledWith(const char* number) const;
};

// The types of one program.
class Types {
 public:
  explicit Types(Random& random);

  const Type* scalar(Base base) { return vector(base, 1); }
  const Type* vector(Base base, int width);
  const Type* matrix(int columns, int rows);
  const Type* array(const Type* element, int length);

  // Mostly scalars and vectors. The rest come from a short list, so that values of one type meet.
  const Type* any();
  const std::vector<const Type*>& structs() const { return structs_; }

 private:
  const Type* intern(Type type);
  const Type* anyNumeric();
  const Type* smallPart(int mostScalars);

  Random& random_;
  std::deque<Type> all_;
  std::vector<const Type*> composites_;
  std::vector<const Type*> structs_;
};

}  // namespace burnish::test
