#pragma once

#include "glsl/front/declare/atomic_counters.h"
#include "glsl/front/declare/block_table.h"
#include "glsl/front/declare/earlier_units.h"
#include "glsl/front/declare/heap_layout.h"
#include "glsl/front/declare/interface_options.h"
#include "glsl/front/declare/stage_layout.h"
#include "glsl/front/declare/transform_feedback.h"
#include "glsl/front/declare/variable_tables.h"

namespace burnish::glsl {

struct Declaration {
  NameId name = NameId::None;
  SourceRange where;
  // As written, with an unsized array as a RuntimeArray. Where no precision is written, the caller puts in the default.
  Qualifiers qualifiers;
  TypeId type = TypeId::None;
};

struct BlockDeclaration {
  NameId name = NameId::None;
  SourceRange where;
  Qualifiers qualifiers;
  std::span<const Declaration> members;
  NameId instanceName = NameId::None;
  SourceRange instanceWhere;
  std::span<const ValueId> arraySizes;  // Of the instance, outermost first; None for `[]`.
};

// What one source has declared that it shares with the pipeline. The checker declares and mentions, through the
// functions of this folder, and then calls finishInterface. After that, lowering asks globals.h for the IR.
struct Interface {
  Interface(const FrontContext& contextToUse, const InterfaceOptions& optionsToUse, bool isOptimizing,
            EarlierUnits& before)
      : context(contextToUse), options(optionsToUse), optimizing(isOptimizing), earlier(before) {}
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;

  std::string_view text(const InterfaceVariable& variable) const { return nameOf(names, variable); }

  // Transitional: the earlier spellings.
  InterfaceVariable* declareVariable(const Declaration& d, ValueId v);
  InterfaceBlock* declareBlock(const BlockDeclaration& d);
  TypeId declareReference(NameId n, const Qualifiers& q, SourceRange w);
  ValueId declareSpecConstant(const Declaration& d, ValueId v);
  void declareDefaults(const Qualifiers& q, SourceRange w);
  void requalify(InterfaceVariable& v, const Qualifiers& q, SourceRange w);
  TypeId builtInStruct(BuiltInStruct s);
  const InterfaceVariable* findSubroutineUniform(uint32_t t);
  InterfaceVariable* findBuiltIn(NameId n, SourceRange w);
  InterfaceVariable* findMember(InterfaceBlock& b, NameId n, SourceRange w);
  void noteIndex(InterfaceVariable& v, std::optional<uint32_t> i, SourceRange w);
  bool resize(InterfaceVariable& v, const Declaration& d);
  void finish(SourceRange w);
  InterfaceBlock* blockOf(TypeId type) const { return blocks.find(type); }
  ValueId workgroupSize(SourceRange where) { return stage.workgroupSize(where); }
  void addExecutionMode(spv::ExecutionMode mode) { stage.addMode(mode); }
  void declareCounterDefaults(const Qualifiers& q, SourceRange w) { counters.declareDefaults(q, w); }
  EarlierUnits& earlierUnits() const { return earlier; }
  void makeOutputsInvariant() { outputsAreInvariant = true; }
  void useStorageBufferClass() { hasStorageBufferClass = true; }
  bool holdsReference(TypeId type, SourceRange where) { return survey.factsOf(type, where).hasReference; }
  static bool isBufferReference(const Qualifiers& q) { return layoutOf(q).has(LayoutId::BufferReference); }
  static void mention(InterfaceVariable& variable) { variable.isMentioned = true; }
  // End of the transitional part.

  const FrontContext& context;
  Diagnostics& diagnostics = context.diagnostics;
  Interner& names = context.names;
  const Language& language = context.language;
  Module& module = context.module;
  const InterfaceOptions options;
  const bool optimizing;
  EarlierUnits& earlier;

  List<InterfaceVariable*> variables{module.arena};  // Built-in ones too, in order of declaration or first mention.
  BlockTable blocks{context};
  StageLayout stage{context};
  TypeSurvey survey{context};
  MemoryLayouts layouts{context, survey};
  HeapLayouts heaps{module, layouts};
  TransformFeedback feedback{context, survey};
  AtomicCounters counters{context};
  SingleVariables singles{diagnostics};
  RayLocations rayLocations{context};
  ir::IdTable<uint64_t> specIds{module.arena};

  // The built-ins that have been mentioned.
  List<InterfaceVariable*> builtIns{module.arena};
  InterfaceBlock* builtInBlocks[indexOf(BuiltInBlockKind::None)] = {};
  TypeId builtInStructs[indexOf(BuiltInStruct::None)] = {};

  InterfaceVariable* firstShared = nullptr;
  uint32_t sharedBlocks = 0;
  bool outputsAreInvariant = false;  // `#pragma STDGL invariant(all)`.
  // Also after `#pragma use_storage_buffer`, and with the types that came after the class did.
  bool hasStorageBufferClass = module.target.spirv >= SpirvVersion::V1_3;
  bool lacksBindings = false;  // Some resource waits for an automatic one.
};

InterfaceVariable& makeVariable(const FrontContext& context, const Declaration& declaration);
// Reports a type that only an invocation's own variables can have.
bool mayLieInMemory(Interface& interface, TypeId type, bool isLaidOut, SourceRange where);

}  // namespace burnish::glsl
