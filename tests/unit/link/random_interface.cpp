#include "random_interface.h"

#include "support/text.h"

namespace burnish::test {
namespace {

constexpr int kMostLocations = 24;

struct RandomType {
  std::string name;
  std::string dimensions;
  std::vector<VaryingLeaf> leaves;
  int locations = 1;
};

class InterfaceMaker {
 public:
  InterfaceMaker(Random& random, std::string prefix, std::string perPrimitive)
      : random_(random), prefix_(std::move(prefix)), perPrimitive_(std::move(perPrimitive)) {}

  RandomInterface make() {
    for (int count = random_.between(2, 7); count > 0; --count) {
      const int before = location_;
      const size_t known = made_.varyings.size();
      location_ += random_.percent(15) ? 1 : 0;
      const int kind = random_.below(10);
      if (kind < 2) {
        addBlock();
      } else if (kind < 3) {
        addSharedLocation();
      } else {
        addVariable();
      }
      if (location_ <= kMostLocations) continue;
      location_ = before;
      made_.varyings.resize(known);
    }
    return made_;
  }

 private:
  std::string newName() { return concat(prefix_, names_++); }

  std::string interpolation() {
    return random_.oneOf<const char*>({"", "", "", "", "flat ", "flat ", "noperspective ", "centroid ", "sample "});
  }

  RandomType vector(const std::string& interpolation) {
    const bool isFlat = interpolation == "flat ";
    // Lavapipe draws nothing when a mesh has arrays of doubles.
    const char* wide = prefix_ == "mesh" ? "uint" : "double";
    const std::string scalar = isFlat ? random_.oneOf({"float", "float", "int", "int", "uint", wide}) : "float";
    const int lanes = random_.between(1, 4);
    return {vectorName(scalar, lanes), "", {{{}, scalar, lanes, !isFlat}}, scalar == "double" && lanes > 2 ? 2 : 1};
  }

  static void append(RandomType& whole, const RandomType& part, const Step& step) {
    for (VaryingLeaf leaf : part.leaves) {
      leaf.path.insert(leaf.path.begin(), step);
      whole.leaves.push_back(leaf);
    }
    whole.locations += part.locations;
  }

  static RandomType repeat(const RandomType& element, int count) {
    RandomType array = {element.name, concat("[", count, "]", element.dimensions), {}, 0};
    for (int i = 0; i < count; ++i) append(array, element, {"", i, count});
    return array;
  }

  RandomType type(const std::string& interpolation, int depth) {
    const int kind = depth == 0 ? 0 : random_.below(10);
    if (kind < 6) return vector(interpolation);
    if (kind < 8) {
      const RandomType element = type(interpolation, depth - 1);
      return repeat(element, random_.between(1, 4));
    }
    if (kind < 9) {
      const int rows = random_.between(2, 4);
      const int columns = random_.between(2, 3);
      RandomType matrix = repeat({"", "", {{{}, "float", rows, interpolation != "flat "}}}, columns);
      return {concat("mat", columns, "x", rows), "", matrix.leaves, columns};
    }
    RandomType structure = {"S" + newName(), "", {}, 0};
    std::string members;
    for (int count = random_.between(1, 3); count > 0; --count) {
      const RandomType member = type(interpolation, depth - 1);
      const std::string name = newName();
      members += concat(member.name, " ", name, member.dimensions, "; ");
      append(structure, member, {name});
    }
    made_.structs += concat("struct ", structure.name, " { ", members, "};\n");
    return structure;
  }

  RandomVarying& add(const std::string& qualifiers, const RandomType& type, bool isPerPrimitive) {
    RandomVarying varying = {newName(),       qualifiers + (isPerPrimitive ? perPrimitive_ + " " : ""),
                             type.name,       type.name,
                             type.dimensions, type.leaves};
    varying.isPerPrimitive = isPerPrimitive;
    varying.isDeclaredAsInput = random_.percent(90);
    varying.runTimeIndexPercent = random_.oneOf({0, 0, 15, 60});
    return made_.varyings.emplace_back(varying);
  }

  bool picksPerPrimitive() { return !perPrimitive_.empty() && random_.percent(30); }

  // GLSL has no interpolation for a `patch` varying.
  std::string spell(const std::string& interpolation, bool isPerPrimitive) const {
    return isPerPrimitive && perPrimitive_ == "patch" ? "" : interpolation;
  }

  void addVariable() {
    const bool isPerPrimitive = picksPerPrimitive();
    const std::string mode = isPerPrimitive ? "flat " : interpolation();
    const RandomType made = type(mode, 2);
    RandomVarying& varying =
        add(concat("layout(location = ", location_, ") ", spell(mode, isPerPrimitive)), made, isPerPrimitive);
    location_ += made.locations;
    if (made.leaves[0].path.empty() && made.leaves[0].lanes > 2 && made.locations == 1 && random_.percent(15)) {
      varying.inputLanes = made.leaves[0].lanes - 1;
      varying.inputType = vectorName(made.leaves[0].scalar, varying.inputLanes);
    }
  }

  void addSharedLocation() {
    const std::string mode = interpolation();
    const int length = random_.oneOf({0, 0, 2});
    for (int component = random_.below(2); component < 4;) {
      const int lanes = random_.between(1, 4 - component);
      const RandomType element = {vectorName("float", lanes), "", {{{}, "float", lanes, mode != "flat "}}};
      add(concat("layout(location = ", location_, ", component = ", component, ") ", mode),
          length == 0 ? element : repeat(element, length), false);
      component += lanes;
    }
    location_ += length == 0 ? 1 : length;
  }

  void addBlock() {
    const bool isPerPrimitive = picksPerPrimitive();
    const bool numbersMembers = random_.percent(25);
    RandomType block = {concat("B", newName(), " { "), "", {}, 0};
    for (int count = random_.between(1, 4); count > 0; --count) {
      const std::string mode = isPerPrimitive ? "flat " : interpolation();
      const RandomType member = type(mode, 1);
      const std::string name = newName();
      if (numbersMembers) {
        block.locations += random_.below(2);
        block.name += concat("layout(location = ", location_ + block.locations, ") ");
      }
      block.name += concat(spell(mode, isPerPrimitive), member.name, " ", name, member.dimensions, "; ");
      append(block, member, {name});
    }
    block.name += "}";
    add(numbersMembers ? "" : concat("layout(location = ", location_, ") "), block, isPerPrimitive).isBlock = true;
    location_ += block.locations;
  }

  Random& random_;
  std::string prefix_;
  std::string perPrimitive_;
  RandomInterface made_;
  int names_ = 0;
  int location_ = 0;
};

}  // namespace

std::string vectorName(const std::string& scalar, int lanes) {
  return lanes == 1 ? scalar : concat(scalar == "float" ? "" : scalar.substr(0, 1), "vec", lanes);
}

RandomInterface makeRandomInterface(Random& random, const std::string& prefix, const std::string& perPrimitive) {
  return InterfaceMaker(random, prefix, perPrimitive).make();
}

}  // namespace burnish::test
