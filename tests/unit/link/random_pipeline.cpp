#include "random_pipeline.h"

#include <algorithm>

#include "random_interface.h"
#include "support/text.h"

namespace burnish::test {
namespace {

constexpr const char* kPrelude = R"(
layout(push_constant) uniform Constants { int zero; };
vec4 corner(int n) { return vec4(n == 1 ? 0.95 : -0.9, n == 2 ? 0.95 : -0.9, 0.0, 1.0) * (1.0 + float(n)); }
)";

// Writes one stage. In its code, `n` is the number of the vertex that is being made.
class StageWriter {
 public:
  StageWriter(Random& random, std::string stage, const RandomInterface& inputs, const RandomInterface& outputs)
      : random_(random), stage_(std::move(stage)), inputs_(inputs), outputs_(outputs) {}

  std::string write(bool meshIsUsed) {
    std::string text = concat("#version 460\n", meshIsUsed ? "#extension GL_EXT_mesh_shader : require\n" : "", kPrelude,
                              inputs_.structs, outputs_.structs);
    for (const RandomVarying& input : inputs_.varyings) {
      if (input.isDeclaredAsInput) text += declare(input, "in ", input.inputType, inputIsArrayed(input));
    }
    for (const RandomVarying& output : outputs_.varyings) {
      text += declare(output, "out ", output.type, !outputIndex(output).empty());
    }
    return text + main();
  }

 private:
  static std::string declare(const RandomVarying& varying, const char* storage, const std::string& type, bool arrayed) {
    return concat(varying.qualifiers, storage, type, " ", varying.name, arrayed ? "[]" : "", varying.dimensions, ";\n");
  }

  bool inputIsArrayed(const RandomVarying& input) const { return stage_ != "frag" && !input.isPerPrimitive; }

  std::string outputIndex(const RandomVarying& output) const {
    if (stage_ == "mesh") return output.isPerPrimitive ? "[0]" : "[n]";
    return stage_ == "tesc" && !output.isPerPrimitive ? "[gl_InvocationID]" : "";
  }

  std::string main() {
    if (stage_ == "frag") return fragmentMain();
    const bool passesPosition = random_.percent(50);
    if (stage_ == "vert") {
      return concat("void main() {\nint n = gl_VertexIndex;\ngl_Position = corner(n);\n", vertexCode(),
                    random_.percent(15) ? "if (zero == 0) return;\n" + vertexCode() : "", "}\n");
    }
    if (stage_ == "tesc") {
      return concat("layout(vertices = 3) out;\nvoid main() {\nint n = gl_InvocationID;\n",
                    "gl_TessLevelOuter[n] = 1.0;\ngl_TessLevelInner[0] = 1.0;\ngl_out[gl_InvocationID].gl_Position = ",
                    passesPosition ? "gl_in[n].gl_Position" : "corner(n)", ";\n", vertexCode(), "}\n");
    }
    if (stage_ == "tese") {
      return concat("layout(triangles) in;\nvoid main() {\nint n = int(gl_TessCoord.y + 2.0 * gl_TessCoord.z + 0.5);\n",
                    "gl_Position = ", passesPosition ? "gl_in[n].gl_Position" : "corner(n)", ";\n", vertexCode(),
                    "}\n");
    }
    if (stage_ == "geom") return geometryMain(passesPosition ? "gl_in[n].gl_Position" : "corner(n)");
    return concat("layout(local_size_x = 3) in;\nlayout(triangles, max_vertices = 3, max_primitives = 1) out;\n",
                  "void main() {\nint n = int(gl_LocalInvocationIndex);\nSetMeshOutputsEXT(3, 1);\n",
                  "gl_MeshVerticesEXT[n].gl_Position = corner(n);\n",
                  "if (n == 0) gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);\n", vertexCode(), "}\n");
  }

  std::string geometryMain(const char* position) {
    std::string text = "layout(triangles) in;\nlayout(triangle_strip, max_vertices = 3) out;\nvoid main() {\n";
    const int firstLoopEnd = random_.oneOf({1, 3, 3});
    for (const auto& [first, end] : {std::pair(0, firstLoopEnd), std::pair(firstLoopEnd, 3)}) {
      if (first == end) continue;
      const char* unknown = random_.percent(50) ? " + zero" : "";
      text += concat("for (int n = ", first, "; n < ", end, unknown, "; ++n) {\ngl_Position = ", position, ";\n");
      text += vertexCode() + "EmitVertex();\n}\n";
    }
    return text + "}\n";
  }

  std::string fragmentMain() {
    std::string text = "layout(location = 0) out vec4 colour;\nvoid main() {\ncolour = vec4(1.0);\n";
    text += copyInputs();
    for (int i = 0, count = random_.oneOf({2, 6, 12, 40}); i < count; ++i) {
      text += concat("colour[", i % 4, "] += ", 1 + i / 4, ".0 * ", readInput(), ";\n");
    }
    return text + "}\n";
  }

  // ---- Reading

  std::string spell(const std::vector<Step>& path, int runTimePercent) {
    std::string text;
    for (const Step& step : path) {
      if (!step.member.empty()) {
        text += "." + step.member;
      } else if (!random_.percent(runTimePercent)) {
        text += concat("[", step.index, "]");
      } else if (random_.percent(50)) {
        text += concat("[zero + ", step.index, "]");
      } else {
        text += concat("[min(uint(zero + ", step.index, "), ", step.index, "u)]");
      }
    }
    return text;
  }

  // A float from some lanes of a vector.
  std::string reduce(const std::string& vector, int lanes, int runTimePercent) {
    const int lane = random_.below(lanes);
    if (lanes == 1) return concat("float(", vector, ")");
    if (random_.percent(runTimePercent / 2)) return concat("float(", vector, "[zero + ", lane, "])");
    if (random_.percent(50)) return concat("float(", vector, "[", lane, "])");
    const char* weights[] = {"", "", "vec2(0.5, 0.25)", "vec3(0.5, 0.25, 0.125)", "vec4(0.5, 0.25, 0.125, 1.0)"};
    return concat("dot(", vectorName("float", lanes), "(", vector, "), ", weights[lanes], ")");
  }

  std::string inputVertex(const RandomVarying& input) {
    return inputIsArrayed(input) ? random_.oneOf({"[n]", "[n]", "[0]", "[2]"}) : "";
  }

  // Some inputs are loaded whole.
  std::string copyInputs() {
    std::string text;
    copied_.clear();
    for (const RandomVarying& input : inputs_.varyings) {
      if (input.isBlock || !input.isDeclaredAsInput || !random_.percent(20)) continue;
      text +=
          concat(input.inputType, " copy", input.name, input.dimensions, " = ", input.name, inputVertex(input), ";\n");
      copied_.push_back(&input);
    }
    return text;
  }

  std::string readInput() {
    if (inputs_.varyings.empty()) return "0.0";
    const RandomVarying& input = random_.pick(inputs_.varyings);
    if (!input.isDeclaredAsInput) return "0.0";
    const VaryingLeaf& leaf = random_.pick(input.leaves);
    const bool isCopied = std::count(copied_.begin(), copied_.end(), &input) != 0;
    std::string vector = isCopied ? "copy" + input.name : input.name + inputVertex(input);
    vector += spell(leaf.path, input.runTimeIndexPercent);
    if (stage_ == "frag" && leaf.isInterpolated && !isCopied && leaf.path.empty() && random_.percent(20)) {
      vector = concat("interpolateAtOffset(", vector, ", vec2(0.25, -0.25))");
    }
    return reduce(vector, std::min(leaf.lanes, input.inputLanes), input.runTimeIndexPercent);
  }

  std::string readBack(const RandomVarying& output) {
    const VaryingLeaf& leaf = random_.pick(output.leaves);
    const std::string vertex = outputIndex(output).empty() ? "" : "[(n + 1) % 3]";
    return reduce(output.name + vertex + spell(leaf.path, output.runTimeIndexPercent), leaf.lanes, 0);
  }

  // ---- Writing

  std::string value() {
    const int kind = random_.below(10);
    if (kind < 2) return concat(random_.below(4), ".5");
    if (kind < 4) return concat("common", random_.below(3));
    if (kind < 5 && !readable_.empty()) return readBack(*random_.pick(readable_));
    if (kind < 8 && !inputs_.varyings.empty()) return readInput();
    const int factor = random_.between(1, 15);
    return concat("float(n * ", factor, " + ", random_.between(1, 15), " + zero) * 0.25");
  }

  std::string vectorValue(const VaryingLeaf& leaf) {
    std::vector<std::string> lanes;
    for (int i = random_.percent(15) ? leaf.lanes - 1 : 0; i < leaf.lanes; ++i) lanes.push_back(value());
    return concat(vectorName(leaf.scalar, leaf.lanes), "(", join(lanes, ", "), ")");
  }

  std::string writeLeaf(const std::string& variable, const VaryingLeaf& leaf, int runTimePercent) {
    const std::string place = variable + spell(leaf.path, runTimePercent);
    std::string text;
    if (leaf.lanes > 1 && random_.percent(20)) {
      for (int lane = 0; lane < leaf.lanes; ++lane) {
        const bool isUnknown = random_.percent(runTimePercent / 2);
        text += concat(place, isUnknown ? "[zero + " : "[", lane, "] = ", leaf.scalar, "(", value(), ");\n");
      }
    } else {
      text = concat(place, " = ", vectorValue(leaf), ";\n");
    }
    if (random_.percent(10)) text += concat("if (n + zero == 1) ", place, " = ", vectorValue(leaf), ";\n");
    return text;
  }

  std::string writeOutput(const RandomVarying& output) {
    const std::string place = output.name + outputIndex(output);
    const bool isWrittenWhole = !output.isBlock && random_.percent(20);
    std::string text = output.isPerPrimitive ? "if (n == 0) {\n" : "{\n";
    if (isWrittenWhole) text += concat(output.type, " whole", output.dimensions, ";\n");
    for (const VaryingLeaf& leaf : output.leaves) {
      text += writeLeaf(isWrittenWhole ? "whole" : place, leaf, output.runTimeIndexPercent);
    }
    return text + (isWrittenWhole ? place + " = whole;\n}\n" : "}\n");
  }

  std::string vertexCode() {
    std::string text = "{\n" + copyInputs();
    for (int i = 0; i < 3; ++i) {
      text += concat("float common", i, " = float(n + zero) + ", i, ".25 + ", readInput(), ";\n");
    }
    readable_.clear();
    for (const RandomVarying& output : outputs_.varyings) {
      text += writeOutput(output);
      if (stage_ == "mesh" || !random_.percent(25)) continue;
      if (stage_ == "tesc") text += "barrier();\n";
      readable_.push_back(&output);
    }
    return text + "}\n";
  }

  Random& random_;
  std::string stage_;
  const RandomInterface& inputs_;
  const RandomInterface& outputs_;
  std::vector<const RandomVarying*> copied_;
  std::vector<const RandomVarying*> readable_;  // Outputs that are complete.
};

}  // namespace

std::vector<Shader> makeRandomPipeline(const std::vector<std::string>& stages, uint64_t seed) {
  Random random(seed);
  std::vector<Shader> shaders;
  RandomInterface inputs;
  for (const std::string& stage : stages) {
    const char* perPrimitive = stage == "tesc" ? "patch" : stage == "mesh" ? "perprimitiveEXT" : "";
    const RandomInterface outputs =
        stage == "frag" ? RandomInterface() : makeRandomInterface(random, stage, perPrimitive);
    shaders.push_back({stage, StageWriter(random, stage, inputs, outputs).write(stages[0] == "mesh")});
    inputs = outputs;
  }
  return shaders;
}

}  // namespace burnish::test
