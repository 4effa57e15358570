#include "random_programs/shader.h"

#include <algorithm>

#include "random_programs/feature_code.h"
#include "random_programs/statements.h"
#include "support/text.h"

namespace burnish::test {
namespace {

// What a shader declares and does for its stage.
struct Frame {
  const char* declarations;
  const char* lane;
  const char* epilogue;
};

// Floats stay out of binding 0, which is compared bit for bit, because the sign of a zero is the optimizer's choice.
constexpr Frame kOneInvocation = {R"(
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { uint hash; int ints[4]; uvec2 pairs[2]; } result;
layout(std430, binding = 3) buffer Alias { uint hash; int ints[4]; uvec2 pairs[2]; } alias;
layout(std430, binding = 1) buffer Data { int ints[4]; uvec4 uints; vec4 floats; S0 scratch; } data;)",
                                  "0", "result.hash = hash;"};

constexpr Frame kWorkgroup = {R"(
layout(local_size_x = 8) in;
struct Share { uint hash; int ints[4]; uvec2 pairs[2]; };
layout(std430, binding = 0) buffer Result { Share lanes[8]; } result;
layout(std430, binding = 3) buffer Alias { Share lanes[8]; } alias;
layout(std430, binding = 1) buffer Data { int ints[4]; uvec4 uints; vec4 floats; S0 scratch[8]; } data;)",
                              "int(gl_LocalInvocationIndex)", "result.lanes[LANE].hash = hash;"};

constexpr Frame kVertex = {R"(
layout(location = 0) in ivec4 inInts;
layout(location = 1) in vec4 inFloats;)",
                           "inInts.x", "gl_Position = vec4(hash & 0xffffu, hash >> 16, 0.0, 1.0);"};

constexpr Frame kFragment = {"layout(location = 0) out uint outHash;",
                             "(int(gl_FragCoord.x) + 4 * int(gl_FragCoord.y))", "outHash = hash;"};

constexpr const char* kLoneFragmentInputs = R"(
layout(location = 0) flat in ivec4 inInts;
layout(location = 1) in vec4 inFloats;)";

constexpr const char* kCommonDeclarations = R"(
layout(std140, binding = 2) uniform Uniforms { ivec4 ints; uvec4 uints; vec4 floats; } uniforms;
layout(constant_id = 0) const int kSpecial = 1;
uint hash = 1u;)";

std::string startsAsDefinition() {
  return concat("#define ", kStartsAs, "(zero)");
}

Node optionalLines(std::string_view text) {
  Node node;
  for (const std::string& line : split(text, '\n')) node << Node{.text = line + "\n", .optional = true};
  return node;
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
  return {.text = concat(type.name, " tame", type.name, "(", type.name, " m) { return ", type.name, "(",
                         join(columns, ", "), "); }\n"),
          .optional = true};
}

int locationCount(const Type& type) {
  if (type.shape == Shape::Scalar || type.shape == Shape::Vector) return 1;
  int count = 0;
  for (const Type* part : type.parts) count += locationCount(*part);
  return count;
}

class ShaderMaker {
 public:
  ShaderMaker(Random& random, Types& types, ShaderStage stage, Features features, const std::vector<Varying>& varyings)
      : random_(random), types_(types), stage_(stage), varyings_(varyings), scope_{features} {}

  Node make() {
    const Frame& frame = stage_ == ShaderStage::Vertex     ? kVertex
                         : stage_ == ShaderStage::Fragment ? kFragment
                         : has(kManyLanes)                 ? kWorkgroup
                                                           : kOneInvocation;
    scope_.epilogue = frame.epilogue;
    Node head{concat("#version 450\n#define LANE ", frame.lane, "\n", startsAsDefinition(), "\n")};
    head << featureDirectives(scope_.features);
    for (const Type* type : types_.structs()) head << structDeclaration(*type);
    head << optionalLines(frame.declarations) << optionalLines(kCommonDeclarations);
    head << featureDeclarations(scope_.features);
    addResources();
    head << inputs();
    head << globals();

    // Two stages share the work of one program.
    const int shares = varyings_.empty() ? 1 : 2;
    Statements statements(random_, types_, scope_);
    Node code;
    for (int count = random_.between(0, 3) / shares; count > 0; --count) {
      code << statements.function(random_.between(10, 50));
    }
    Node prologue = outputs(head);
    code << statements.mainFunction(random_.between(60, 200) / shares, std::move(prologue));
    head << tamersFor(code.print());
    return std::move(head << std::move(code));
  }

 private:
  bool has(Features wanted) const { return hasAll(scope_.features, wanted); }

  void addResources() {
    const Type* ivec4 = types_.vector(Base::Int, 4);
    std::vector<Variable>& variables = scope_.variables;
    variables.push_back({"kSpecial", types_.scalar(Base::Int)});
    if (stage_ == ShaderStage::Compute) {
      const Type* ints = types_.array(types_.scalar(Base::Int), 4);
      const Type* pairs = types_.array(types_.vector(Base::Uint, 2), 2);
      variables.push_back(
          {has(kManyLanes) ? "data.scratch[LANE]" : "data.scratch", types_.structs()[0], kScratchBit, true});
      for (const char* block : {"result", "alias"}) {
        const std::string share = concat(block, has(kManyLanes) ? ".lanes[LANE]" : "");
        variables.push_back({share + ".ints", ints, kResultBit, true});
        variables.push_back({share + ".pairs", pairs, kResultBit, true});
      }
      variables.push_back({"data.ints", ints});
      variables.push_back({"data.floats", types_.vector(Base::Float, 4)});
    }
    variables.push_back({"uniforms.ints", ivec4});
    variables.push_back({"uniforms.uints", types_.vector(Base::Uint, 4)});
    variables.push_back({"uniforms.floats", types_.vector(Base::Float, 4)});
    for (const char* heap : {"push.first", "push.second", "cursor.next", "cursor"}) {
      if (has(kReferences)) variables.push_back({concat(heap, ".lanes[LANE]"), ivec4, kHeapBit, has(kStores)});
    }
  }

  Node inputs() {
    Node node;
    if (stage_ == ShaderStage::Compute) return node;
    if (stage_ == ShaderStage::Vertex || varyings_.empty()) {
      scope_.variables.push_back({"inInts", types_.vector(Base::Int, 4)});
      scope_.variables.push_back({"inFloats", types_.vector(Base::Float, 4)});
      return stage_ == ShaderStage::Vertex ? node : optionalLines(kLoneFragmentInputs);
    }
    for (size_t i = 0; i < varyings_.size(); ++i) {
      const Varying& varying = varyings_[i];
      if (varying.read == nullptr) continue;
      node << optionalLines(concat(varying.qualifiers, " in ", varying.read->name, " in", i, ";"));
      scope_.variables.push_back({.name = concat("in", i), .type = varying.read, .isVarying = random_.percent(75)});
    }
    return node;
  }

  Node globals() {
    Node all;
    for (int i = random_.between(2, 4); i > 0; --i) {
      const bool constant = random_.percent(35);
      const Type* type = constant ? types_.array(types_.any(), 2 + i / 2) : types_.any();
      Node node{.text = concat(constant ? "const " : "", type->name, " g", i), .optional = true};
      if (!constant && has(kUnwritten) && random_.percent(40)) {
        node << startsAsZero(*type);
      } else {
        node << " = " << expressions_.literal(type);
      }
      all << (node << ";\n");
      scope_.variables.push_back({concat("g", i), type, constant ? 0 : kFirstGlobalBit << i, !constant});
    }
    return all;
  }

  // Declares the outputs, and returns their first stores. Some are constants or copies, which a link can remove, and
  // the others go on as variables.
  Node outputs(Node& head) {
    Node stores;
    for (size_t i = 0; i < varyings_.size() && stage_ == ShaderStage::Vertex; ++i) {
      const Type* type = varyings_[i].written;
      const std::string name = concat("out", i);
      head << optionalLines(concat(varyings_[i].qualifiers, " out ", type->name, " ", name, ";"));
      scope_.fuel = 10;
      const bool copies = i > 0 && varyings_[i - 1].written == type;
      const bool constant = random_.percent(20);
      Node store{.text = name + " = ", .optional = true};
      store << (copies     ? Node{concat("out", i - 1)}
                : constant ? expressions_.literal(type)
                           : expressions_.storable(type, 2));
      stores << (store << ";\n");
      if (random_.percent(40)) scope_.variables.push_back({name, type, kFirstOutputBit << i % 5, true});
    }
    return stores;
  }

  Node tamersFor(const std::string& code) {
    Node tamers;
    for (int columns = 2; columns <= 4; ++columns) {
      for (int rows = 2; rows <= 4; ++rows) {
        const Type& type = *types_.matrix(columns, rows);
        if (code.find("tame" + type.name) != std::string::npos) tamers << matrixTamer(type);
      }
    }
    return tamers;
  }

  Random& random_;
  Types& types_;
  ShaderStage stage_;
  const std::vector<Varying>& varyings_;
  Scope scope_;
  Expressions expressions_{random_, types_, scope_};
};

// GLSL ES has no varying with an array or struct inside another.
const Type* varyingType(Random& random, Types& types) {
  for (;;) {
    const Type* type = random.percent(40) ? types.vector(Base::Float, random.between(1, 4)) : types.any();
    const bool nests = std::ranges::any_of(type->parts, [](const Type* part) { return part->isAggregate(); });
    if (!type->holds(Base::Bool) && !nests && locationCount(*type) <= 4) return type;
  }
}

}  // namespace

std::vector<Varying> makeVaryings(Random& random, Types& types, Features features) {
  std::vector<Varying> varyings;
  int location = 0;
  for (int count = random.between(2, 6); count > 0; --count) {
    const Type* type = !varyings.empty() && random.percent(20) ? varyings.back().written : varyingType(random, types);
    const char* interpolation = type->holds(Base::Int) || type->holds(Base::Uint) || random.percent(20) ? " flat"
                                : hasAll(features, kNoPerspective) && random.percent(20) ? " noperspective"
                                                                                         : "";
    const Type* read = random.percent(15) ? nullptr : type;
    if (type->shape == Shape::Vector && random.percent(15)) read = types.vector(type->base, type->width() - 1);
    varyings.push_back({concat("layout(location = ", location, ")", interpolation), type, read});
    location += locationCount(*type) + (random.percent(15) ? 1 : 0);
  }
  return varyings;
}

const char* Shader::fileName() const {
  constexpr const char* kNames[] = {"random.comp", "random.vert", "random.frag"};
  return kNames[static_cast<size_t>(stage)];
}

Shader makeShader(Random& random, Types& types, ShaderStage stage, Features features,
                  const std::vector<Varying>& varyings) {
  if (stage != ShaderStage::Fragment) features &= ~(kDerivatives | kDiscard);
  return {stage, ShaderMaker(random, types, stage, features, varyings).make()};
}

std::string forReference(std::string source, Features features) {
  if (hasAll(features, kDemotes)) {  // An old glslang ends the invocation at every `discard`.
    source = replaceAll(std::move(source), "discard;", "demote;");
    source.insert(source.find('\n') + 1, "#extension GL_EXT_demote_to_helper_invocation : require\n");
  }
  source = replaceAll(std::move(source), "kSpecial = 1;", "kGiven = 1; int kSpecial = kGiven;");
  return replaceAll(std::move(source), startsAsDefinition(), startsAsDefinition() + " = zero");
}

}  // namespace burnish::test
