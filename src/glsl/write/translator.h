#pragma once

#include "glsl/write/declarations.h"

namespace burnish::glsl::write {

// Turns the interface of a module for Vulkan into one for OpenGL, as ir/opengl.h describes it.
// docs/glsl-output.md has the rules.
class Translator {
 public:
  Translator(Module& module, Dialect& dialect);

  // Makes the code name the variables that OpenGL will have: combined samplers, and the members of dissolved blocks.
  void translateCode(std::span<const FunctionId> functions);
  bool demotes() const { return demotes_; }
  // Gives the variables their decorations and names, and leaves out those that were replaced.
  std::span<const ValueId> translateGlobals(std::span<const ValueId> globals);
  // Once the names are final.
  std::span<const WrittenName> namesIn(Declarations& declarations);

 private:
  // What a global variable stands for.
  struct Origin {
    ValueId variable = ValueId::None;
    WrittenName numbers;
  };

  struct Dissolved {
    std::span<ValueId> variables;  // Of each member that has one.
    std::span<const uint32_t> locations;
  };

  struct Combination {
    ValueId texture;
    ValueId sampler;
    TypeId type;
    std::string_view name;
    ValueId combined;
  };

  // What the code does with gl_in or gl_out.
  struct VertexUse {
    uint32_t members = 0;  // One bit each.
    bool needsSizes = false;
  };

  using DecorationList = List<ir::Decoration>;

  // translate_code.cpp
  void translateStage();
  void translateRegion(ValueId region);
  ValueId insert(Op op, TypeId type, ir::Values values);
  void gatherPath(ValueId pointer);
  ValueId pointerAlongPath(TypeId pointee);
  TypeId withElement(TypeId type, TypeId element);
  bool isDissolved(ValueId variable) const;
  ValueId variableForMember(ValueId block, uint32_t member);
  void noteVertexMember(const Inst& chain);
  void markVolatile(ValueId variable);
  void redirectToMember(Inst& chain);
  ValueId combine(ValueId texture, ValueId sampler, TypeId type);

  // translate_globals.cpp
  bool isPerVertex(ValueId variable) const;
  void translateBuiltIn(ValueId global, ir::Symbol& symbol, DecorationList& decorations);
  void translateBuiltInBlock(ValueId global, ir::Symbol& symbol, DecorationList& decorations);
  std::string_view nameOfInstanceIndex();
  std::string_view nameOfBuiltIn(spv::BuiltIn builtIn, ValueId global);
  void translateVarying(ValueId global, ir::Symbol& symbol, DecorationList& decorations);
  void moveInstanceNameToMembers(ValueId global, ir::Symbol& symbol);
  void translateResource(ValueId global, DecorationList& decorations);
  WrittenName numbersOf(ValueId global) const;

  Module& module_;
  Dialect& dialect_;
  ir::ValueMap<Dissolved*> dissolved_;
  ir::ValueMap<const WrittenName*> numbers_;
  VertexUse vertexInputs_;
  VertexUse vertexOutputs_;
  List<Combination> combinations_;
  List<Origin> origins_;
  List<ValueId> path_;  // A root, then indices.
  ValueId previous_ = ValueId::None;
  bool demotes_ = false;
};

// Rewrites `inst`, which follows `previous`, if GLSL has nothing that means the same.
void translateOperation(Module& module, Dialect& dialect, ValueId previous, Inst& inst);

// Gives a uniform or buffer block's struct the qualifiers under which OpenGL lays it out as it is.
void describeLayout(Module& module, Dialect& dialect, TypeId block, bool isBuffer);

}  // namespace burnish::glsl::write
