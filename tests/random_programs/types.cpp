#include "random_programs/types.h"

#include <algorithm>

#include "support/text.h"

namespace burnish::test {

int Type::scalarCount() const {
  int count = parts.empty() ? 1 : 0;
  for (const Type* part : parts) count += part->scalarCount();
  return count;
}

bool Type::holds(Base wanted) const {
  return is(wanted) || std::any_of(parts.begin(), parts.end(), [&](const Type* part) { return part->holds(wanted); });
}

std::string Type::selector(int part) const {
  if (shape == Shape::Vector) return {'.', "xyzw"[part]};
  return shape == Shape::Struct ? concat(".m", part) : concat("[", part, "]");
}

std::string Type::filledWith(const char* number) const {
  if (!isAggregate()) return name == "int" ? number : concat(name, "(", number, ")");
  std::vector<std::string> filled(parts.size());
  for (size_t i = 0; i < filled.size(); ++i) filled[i] = parts[i]->filledWith(number);
  return concat(name, "(", join(filled, ", "), ")");
}

Types::Types(Random& random) : random_(random) {
  const int columns = random_.between(2, 3);
  composites_.push_back(matrix(columns, random_.between(2, 3)));
  for (int round = 0; round < 2; ++round) {
    const int length = random_.between(1, 4);
    const Type* element = smallPart(10 / length);
    // glslang folds a constructor such as mat2[1][2](...) to garbage.
    const bool holdsMatrices = element->shape == Shape::Array && element->parts[0]->shape == Shape::Matrix;
    composites_.push_back(array(element, holdsMatrices ? std::max(length, 2) : length));
    Type record{Shape::Struct, Base::Int, concat("S", round)};
    for (int members = random_.between(1, 3); members > 0; --members) record.parts.push_back(smallPart(4));
    structs_.push_back(intern(record));
    composites_.push_back(structs_.back());
  }
  const Type* row = smallPart(1);
  row = array(row, random_.between(2, 3));
  composites_.push_back(array(row, random_.between(2, 3)));
  composites_.push_back(array(scalar(Base::Int), random_.between(3, 6)));
}

const Type* Types::intern(Type type) {
  for (const Type& known : all_) {
    if (known.name == type.name) return &known;
  }
  return &all_.emplace_back(std::move(type));
}

const Type* Types::vector(Base base, int width) {
  constexpr const char* kScalars[] = {"bool", "int", "uint", "float"};
  constexpr const char* kVectors[] = {"bvec", "ivec", "uvec", "vec"};
  const auto index = static_cast<size_t>(base);
  if (width == 1) return intern({Shape::Scalar, base, kScalars[index]});
  return intern({Shape::Vector, base, concat(kVectors[index], width), std::vector(width, scalar(base))});
}

const Type* Types::matrix(int columns, int rows) {
  return intern(
      {Shape::Matrix, Base::Float, concat("mat", columns, "x", rows), std::vector(columns, vector(Base::Float, rows))});
}

const Type* Types::array(const Type* element, int length) {
  std::string name = element->name;
  name.insert(std::min(name.find('['), name.size()), concat("[", length, "]"));
  return intern({Shape::Array, element->base, name, std::vector(length, element)});
}

const Type* Types::anyNumeric() {
  const Base base = random_.oneOf({Base::Int, Base::Int, Base::Uint, Base::Float});
  return vector(base, random_.percent(60) ? 1 : random_.between(2, 4));
}

// Never a bool: glslc makes invalid modules of some structs that hold one and are copied from a block.
const Type* Types::smallPart(int mostScalars) {
  for (;;) {
    const Type* part = random_.percent(45) ? random_.pick(composites_) : anyNumeric();
    if (part->scalarCount() <= mostScalars) return part;
  }
}

const Type* Types::any() {
  if (random_.percent(30)) return random_.pick(composites_);
  if (random_.percent(10)) return vector(Base::Bool, random_.oneOf({1, 1, 2, 3}));
  return anyNumeric();
}

}  // namespace burnish::test
