#pragma once

#include "glsl/write/dialect.h"
#include "legalize/dissolved_blocks.h"
#include "legalize/survey.h"
#include "opt/pipeline.h"

namespace burnish::glsl::write {

// What the code does with gl_in or gl_out.
struct VertexUse {
  uint32_t members = 0;  // One bit each.
  bool needsSizes = false;
};

// A variable that the application sees, and its place in Vulkan's interface.
struct Bound {
  ValueId variable;
  WrittenName numbers;
};

// A module on its way to GLSL, and what one pass leaves for later ones.
struct Legalizing : opt::Pipeline {
  Legalizing(Module& subject, const opt::Options& optimizer, const WriteOptions& output, Diagnostics& diagnostics);

  OutputDialect dialect;
  const bool isLinked;
  const legalize::LackedBlocks lackedBlocks;
  legalize::Functions functions;
  // Of the code as it came. Empty unless it is translated, so the passes for Vulkan's features find nothing to do.
  legalize::Survey survey;
  legalize::Origins origins;
  VertexUse vertexInputs;            // From "accesses".
  VertexUse vertexOutputs;           // Likewise.
  std::span<const ValueId> globals;  // From "expressions": those to declare, in order.
  List<Bound> bound;                 // From "globals".
};

// Each is described at its definition.
void nameResources(Legalizing& shader);
void translateStage(Legalizing& shader);
void dissolveBlocks(Legalizing& shader);
void combineSamplers(Legalizing& shader);
void translateAccesses(Legalizing& shader);
void replaceOperations(Legalizing& shader);
void avoidDemotion(Legalizing& shader);
void flattenIndexChoices(Legalizing& shader);
void fitExpressions(Legalizing& shader);
void translateInterface(Legalizing& shader);
void fillTablesInMain(Legalizing& shader);
void legalizeExits(Legalizing& shader);

// What a module goes through before it is printed. Together they turn Vulkan's interface into OpenGL's, as ir/opengl.h
// describes it, and leave only what the version can say.
inline constexpr opt::Pass<Legalizing> kPasses[] = {
    {"names", nameResources},
    {"stage", translateStage},
    {"blocks", dissolveBlocks},
    {"samplers", combineSamplers},
    {"accesses", translateAccesses},
    {"operations", replaceOperations},
    {.name = "demotion", .run = avoidDemotion, .keepsGuarantees = false},
    {.name = "index-choices", .run = flattenIndexChoices, .keepsGuarantees = false},
    {"expressions", fitExpressions},
    {"globals", translateInterface},
    {"tables", fillTablesInMain},
    {"exits", legalizeExits},
};

// Adds the roots to `used`, and gives all in the order of their declarations. A root that counts only if the text
// names it is named in `main`.
std::span<const ValueId> inDeclaredOrder(Module& module, legalize::UsedGlobals& used, const legalize::Origins& origins);

inline ir::Decorations joined(Arena& arena, ir::Decorations first, ir::Args<ir::Decoration> second) {
  List<ir::Decoration> all(arena);
  all.append(first);
  all.append(second);
  return all.span();
}

// In place of the variable's initializer.
void assignInMain(Module& module, ValueId variable);

// Gives a uniform or buffer block's struct the qualifiers under which OpenGL lays it out as it is.
void describeLayout(Module& module, OutputDialect& dialect, TypeId block, bool isBuffer);

}  // namespace burnish::glsl::write
