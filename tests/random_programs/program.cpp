#include "random_programs/program.h"

#include <bit>

#include "random_programs/statements.h"

namespace burnish::test {
namespace {

constexpr uint64_t kResultBit = kHashBit << 1;
constexpr uint64_t kScratchBit = kHashBit << 2;
constexpr uint64_t kFirstGlobalBit = kHashBit << 3;

// Floats stay out of binding 0, which is compared bit for bit, because the sign of a zero is the optimizer's choice.
constexpr const char* kResources = R"(
layout(std430, binding = 0) buffer Result { uint hash; int ints[4]; uvec2 pairs[2]; } result;
layout(std430, binding = 3) buffer Alias { uint hash; int ints[4]; uvec2 pairs[2]; } alias;
layout(std430, binding = 1) buffer Data { int ints[4]; uvec4 uints; vec4 floats; S0 scratch; } data;
layout(std140, binding = 2) uniform Uniforms { ivec4 ints; uvec4 uints; vec4 floats; } uniforms;
layout(constant_id = 0) const int kSpecial = 1;
uint hash = 1u;
)";

ComputeInput makeInput(Random& random) {
  ComputeInput input;
  for (int i = 0; i < 8; ++i) input.words.push_back(random.percent(20) ? random.word() : random.between(-4, 11));
  for (int i = 0; i < 4; ++i) {
    input.words.push_back(std::bit_cast<uint32_t>(static_cast<float>(random.between(-20, 20)) / 4));
  }
  input.specializations.push_back({0, static_cast<uint32_t>(random.between(2, 9))});
  return input;
}

std::vector<Variable> resourceVariables(Types& types) {
  const Type* ints = types.array(types.scalar(Base::Int), 4);
  const Type* pairs = types.array(types.vector(Base::Uint, 2), 2);
  return {{"kSpecial", types.scalar(Base::Int)},
          {"data.scratch", types.structs()[0], kScratchBit, true},
          {"result.ints", ints, kResultBit, true},
          {"alias.ints", ints, kResultBit, true},
          {"result.pairs", pairs, kResultBit, true},
          {"alias.pairs", pairs, kResultBit, true},
          {"uniforms.ints", types.vector(Base::Int, 4)},
          {"uniforms.uints", types.vector(Base::Uint, 4)},
          {"uniforms.floats", types.vector(Base::Float, 4)},
          {"data.ints", ints},
          {"data.floats", types.vector(Base::Float, 4)}};
}

Node structDeclaration(const Type& type) {
  Node node{.text = concat("struct ", type.name, " { "), .optional = true};
  for (int i = 0; i < type.width(); ++i) node << concat(type.parts[i]->name, " m", i, "; ");
  return std::move(node << "};\n");
}

// GLSL has no floor or clamp of a matrix.
Node matrixTamer(const Type& type) {
  std::vector<std::string> columns(type.parts.size());
  for (size_t i = 0; i < columns.size(); ++i) columns[i] = concat("clamp(floor(m[", i, "]), -64.0, 64.0)");
  return {
      .text = concat(type.name, " tame(", type.name, " m) { return ", type.name, "(", join(columns, ", "), "); }\n"),
      .optional = true};
}

}  // namespace

Program::Program(uint64_t seed) : random(seed), types(random), input(makeInput(random)) {
  source << "#version 450\n#extension GL_EXT_control_flow_attributes : require\nlayout(local_size_x = 1) in;\n";
  for (const Type* type : types.structs()) source << structDeclaration(*type);
  for (const std::string& line : split(kResources, '\n')) source << Node{.text = line + "\n", .optional = true};
  for (int columns = 2; columns <= 4; ++columns) {
    for (int rows = 2; rows <= 4; ++rows) source << matrixTamer(*types.matrix(columns, rows));
  }

  Scope scope{resourceVariables(types)};
  Expressions expressions(random, types, scope);
  for (int i = random.between(2, 4); i > 0; --i) {
    const bool constant = random.percent(35);
    const Type* type = constant ? types.array(types.any(), 2 + i / 2) : types.any();
    Node node{.text = concat(constant ? "const " : "", type->name, " g", i, " = "), .optional = true};
    source << (node << expressions.literal(type) << ";\n");
    scope.variables.push_back({concat("g", i), type, constant ? 0 : kFirstGlobalBit << i, !constant});
  }

  Statements statements(random, types, scope);
  for (int count = random.between(0, 3); count > 0; --count) source << statements.function(random.between(10, 50));
  source << statements.mainFunction(random.between(60, 200));
}

}  // namespace burnish::test
