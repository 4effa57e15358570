#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "glsl/front/declare/earlier_units.h"
#include "glsl/front/declare/heap_layout.h"
#include "glsl/front/declare/interface_options.h"
#include "glsl/front/declare/locations.h"
#include "glsl/front/declare/memory_layout.h"
#include "glsl/front/declare/stage_layout.h"
#include "glsl/front/declare/transform_feedback.h"
#include "glsl/front/declare/variable.h"
#include "glsl/front/operations/context.h"
#include "glsl/language/builtin_table.h"
#include "glsl/language/source_table.h"
#include "ir/builder.h"

namespace burnish::glsl {

struct Declaration {
  NameId name = NameId::None;
  SourceRange where;
  // As written, with an unsized array as a RuntimeArray. Where no precision is written, the caller puts in the default.
  Qualifiers qualifiers;
  ir::TypeId type = ir::TypeId::None;
};

struct BlockDeclaration {
  NameId name = NameId::None;
  SourceRange where;
  Qualifiers qualifiers;
  std::span<const Declaration> members;
  NameId instanceName = NameId::None;
  SourceRange instanceWhere;
  std::span<const ir::ValueId> arraySizes;  // Of the instance, outermost first; None for `[]`.
};

// Where a variable is in the IR: a global, or one member of a global that is a block.
struct InterfacePlace {
  static constexpr uint32_t kWhole = ~0U;

  ir::ValueId global;
  uint32_t member = kWhole;
};

// Everything that a shader shares with the pipeline. The checker declares and mentions, then calls `finish`; after
// that, if there was no error, lowering asks for the IR. Scopes are the checker's: it enters the names that it is
// handed, and reports clashes between them.
class Interface final : public GlobalLookup {
 public:
  Interface(const InterfaceContext& context, const InterfaceOptions& options, bool optimizing, EarlierUnits& earlier);
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;

  // ---- Declarations

  // For a global that has a storage qualifier, or a layout without constant_id. Never null, even after an error.
  // For a name that starts with gl_ it returns the built-in variable that is redeclared, which may be in scope already.
  // `initializer` is None, or any value: only a uniform of OpenGL accepts one.
  InterfaceVariable* declareVariable(const Declaration& declaration, ir::ValueId initializer = ir::ValueId::None);
  // For a second declaration of a user's variable. True if it gives an unsized array its size; else nothing is
  // reported.
  bool resize(InterfaceVariable& earlier, const Declaration& declaration);

  // Never null. The checker enters, unless the block `isBuiltIn`, the instance if it has a name; else each member,
  // unless the block has a `reference`.
  InterfaceBlock* declareBlock(const BlockDeclaration& declaration);
  // For `layout(buffer_reference) buffer Name;`, and before the members of any block for which `isBufferReference`,
  // since they may name it. Returns the pointer type, the same one each time for one name.
  ir::TypeId declareReference(NameId name, const Qualifiers& qualifiers, SourceRange where);
  static bool isBufferReference(const Qualifiers& qualifiers);

  // For a global for which `isSpecConstant`. `value` is its initializer, converted to its type; None if it has no
  // constant one. Returns the value that the name stands for, never None.
  ir::ValueId declareSpecConstant(const Declaration& declaration, ir::ValueId value);

  // `layout(...) in;` and its like.
  void declareDefaults(const Qualifiers& qualifiers, SourceRange where);
  // `invariant name;` and `precise name;`.
  void requalify(InterfaceVariable& variable, const Qualifiers& qualifiers, SourceRange where);
  // `#pragma STDGL invariant(all)`.
  void makeOutputsInvariant() { outputsAreInvariant_ = true; }
  // For `#pragma use_storage_buffer`, and for the types that came after the class did.
  void useStorageBufferClass() { hasStorageBufferClass_ = true; }
  // For an attribute of `main`.
  void addExecutionMode(spv::ExecutionMode mode) { stage_.addMode(mode); }

  // ---- OpenGL

  // `layout(binding = 1, offset = 4) uniform atomic_uint;`
  void declareCounterDefaults(const Qualifiers& qualifiers, SourceRange where);
  ir::TypeId builtInStruct(BuiltInStruct which);
  // The first of this type, or null.
  const InterfaceVariable* findSubroutineUniform(uint32_t type) const;

  // ---- Mentions

  // For a name that starts with gl_ and is in no scope. The result may be entered in the global scope. Null if no stage
  // has such a variable; one that needs another stage, version or extension is reported, and returned all the same.
  InterfaceVariable* findBuiltIn(NameId name, SourceRange where);
  // The value of gl_WorkGroupSize, which findBuiltIn does not know: a uvec3 that is constant or specialized.
  ir::ValueId workgroupSize(SourceRange where) { return stage_.workgroupSize(where); }
  // At each use of a variable's name.
  static void mention(InterfaceVariable& variable) { variable.isMentioned = true; }

  bool holdsReference(ir::TypeId type, SourceRange where) { return survey_.factsOf(type, where).hasReference; }
  // Null unless the type is a block's `type` or `reference`.
  InterfaceBlock* blockOf(ir::TypeId type) const;
  // Mentions the member. Null, with nothing reported, if there is none of that name.
  InterfaceVariable* findMember(InterfaceBlock& block, NameId name, SourceRange where);

  // For each index applied directly to a variable or member whose sizing is not Fixed. `index` is empty unless it is
  // a constant, and not negative.
  void noteIndex(InterfaceVariable& array, std::optional<uint32_t> index, SourceRange where);

  // The location operand of traceRayEXT (RayPayload) or executeCallableEXT (CallableData). Null, with nothing reported,
  // if no such variable is declared so far.
  InterfaceVariable* findByLocation(Storage storage, uint32_t location) const;

  // Sizes arrays, makes the checks that need the whole shader, and fills the module's stage, execution modes, roots
  // and language.
  void finish(SourceRange end);

  // ---- Linking, in glsl/program

  EarlierUnits& earlierUnits() const { return earlierUnits_; }
  // Takes in the declarations of the stage's other units. Only this one is then finished, after which the others must
  // `followAbsorber`.
  void absorb(std::span<Interface* const> others);
  void followAbsorber();
  // Before `finish`: gives automatic bindings and locations that agree. The stages are in the pipeline's order.
  static void numberTogether(std::span<Interface* const> stages);

  // ---- Lowering

  // For a variable, an instance or a member of an anonymous block; after an instance, `memberIndex` picks a member.
  // The global's pointee may be laid out, so take the types of access chains from it, not from the logical type.
  InterfacePlace place(InterfaceVariable& variable);

  HeapLayouts& heaps() { return heaps_; }

  ir::ValueId variableAt(spv::StorageClass storage, uint32_t location) override;
  ir::ValueId taskPayload() override;
  uint32_t referenceStride(ir::TypeId reference) override;

 private:
  using Sizing = InterfaceVariable::Sizing;

  std::string_view text(NameId name) const { return context_.names.text(name); }
  std::string_view text(const InterfaceVariable& variable) const { return nameOf(context_.names, variable); }

  // interface.cpp
  InterfaceVariable& makeVariable(const Declaration& declaration);
  void declareGlobal(InterfaceVariable& variable);
  void declareSpelled(InterfaceVariable& variable);
  bool mayLieInMemory(ir::TypeId type, bool isLaidOut, SourceRange where);
  void declareOnlyOne(InterfaceVariable*& only, InterfaceVariable& variable, std::string_view what);
  bool isRoot(const InterfaceVariable& variable) const;

  // array_sizes.cpp
  void noteUnsized(InterfaceVariable& variable, Sizing sizing);
  void setSize(InterfaceVariable& array, ir::TypeId sized, SourceRange where);
  void settleSize(InterfaceVariable& variable);

  // shared_variables.cpp
  void declareShared(InterfaceVariable& variable);
  void declareSharedBlock(InterfaceVariable& variable);
  void declareRayLocation(InterfaceVariable& variable);

  // varyings.cpp
  bool mayBeInvariant(Storage storage) const;
  void declareVarying(InterfaceVariable& variable);
  void checkVaryingQualifiers(const InterfaceVariable& variable);
  void checkVaryingType(const InterfaceVariable& variable);
  void declarePerVertex(InterfaceVariable& variable);
  void sizeByStage(InterfaceVariable& variable);
  void declareOutput(InterfaceVariable& variable);
  void declareStageDefaults(const Qualifiers& qualifiers, SourceRange where);

  // resources.cpp
  void declareOpaque(InterfaceVariable& variable);
  void declareHeapView(InterfaceVariable& variable);
  void declareTileImage(InterfaceVariable& variable);
  void checkTileImages();
  void checkImage(const InterfaceVariable& variable);
  uint32_t bindingKind(const InterfaceVariable& variable) const;
  uint64_t writtenBinding(const InterfaceVariable& variable) const;
  void declareBinding(InterfaceVariable& variable);
  bool takesBinding(const InterfaceVariable& variable) const;

  // blocks.cpp
  static InterfaceVariable* lookUpMember(InterfaceBlock& block, NameId name);
  void enterBlockType(ir::TypeId type, InterfaceBlock& block);
  InterfaceBlock& makeBlock(NameId name, const Qualifiers& qualifiers, SourceRange where);
  InterfaceBlock*& namesakesOf(NameId name);
  void enterBlockName(InterfaceBlock& block);
  InterfaceBlock& referenceBlock(NameId name, const Qualifiers& qualifiers, SourceRange where);
  void makeInstance(InterfaceBlock& block, const BlockDeclaration& declaration);
  InterfaceBlock* defineReference(const BlockDeclaration& declaration);
  void declareMembers(InterfaceBlock& block, std::span<const Declaration> members);
  bool checkMember(InterfaceBlock& block, const Declaration& member);
  void checkPacking(const Qualifiers& qualifiers, SourceRange where) const;
  LayoutRules& defaultsOf(Storage storage) {
    return storage == Storage::Uniform  ? uniformDefaults_
           : storage == Storage::Shared ? sharedDefaults_
                                        : bufferDefaults_;
  }
  void checkMemoryBlockQualifiers(InterfaceBlock& block);
  void settleBlock(InterfaceBlock& block);
  void layOutBlock(InterfaceBlock& block);

  // heap_blocks.cpp
  void declareBufferType(InterfaceBlock& block, const BlockDeclaration& declaration);
  void declareHeapBlock(InterfaceBlock& block, const BlockDeclaration& declaration);
  bool checkHeapMember(InterfaceVariable& member, Storage heap, bool isLast);

  // builtin_variables.cpp
  void fillBuiltIn(InterfaceVariable& variable, const BuiltInRow& row);
  InterfaceVariable* declareFragColor(NameId name, SourceRange where);
  InterfaceBlock& builtInBlock(BuiltInBlockKind kind, SourceRange where);
  void checkBuiltInMember(const InterfaceVariable& member, SourceRange where) const;
  InterfaceVariable* redeclareBuiltIn(const Declaration& declaration);
  void applyRedeclaration(InterfaceVariable& variable, const Declaration& declaration, LayoutMask allowed);
  InterfaceBlock* redeclareBuiltInBlock(const BlockDeclaration& declaration);
  void redeclareMembers(InterfaceBlock& block, const BlockDeclaration& declaration);
  bool keepsMember(const InterfaceBlock& block, const InterfaceVariable& member) const;
  void checkDistances(std::span<InterfaceVariable* const> variables);
  void finishBuiltIns();

  // globals.cpp
  spv::StorageClass storageClassOf(const InterfaceVariable& variable) const;
  bool isRelaxed(const InterfaceVariable& variable) const;
  bool isInvariant(const InterfaceVariable& variable) const;
  ir::Flags flagsOf(const InterfaceVariable& variable) const;
  void decorateVarying(DecorationList& decorations, const InterfaceVariable& variable) const;
  static void decorateResource(DecorationList& decorations, const InterfaceVariable& variable);
  void decorateGlobal(DecorationList& decorations, const InterfaceVariable& variable) const;
  void defineStruct(InterfaceBlock& block, std::span<const ir::Member> members);
  void decorateMembers(InterfaceBlock& block);
  ir::ValueId globalOf(InterfaceVariable& variable);
  void noteUse(const InterfaceVariable& variable);

  // glsl/program
  bool join(InterfaceVariable& kept, InterfaceVariable& other);
  bool joinTypes(InterfaceVariable& kept, const InterfaceVariable& other);
  bool joinBlocks(InterfaceVariable& kept, InterfaceVariable& other);
  void joinReference(InterfaceBlock& added);
  void adopt(Interface& other, InterfaceVariable& variable);
  static void numberBindings(std::span<Interface* const> stages);
  static void numberUniformLocations(std::span<Interface* const> stages);
  static void numberLocationsBetween(Interface& producer, Interface& consumer);

  // opengl_declarations.cpp
  void checkUniformInitializer(const Declaration& declaration, ir::ValueId initializer) const;
  void declareLooseUniform(InterfaceVariable& variable);
  void checkUniformForSpirv(const InterfaceVariable& variable);
  void declareOpenGlBinding(InterfaceVariable& variable);
  uint32_t& counterOffsetOf(const Layout& layout, SourceRange where);
  void placeCounter(InterfaceVariable& counter);
  void checkCounterOverlaps();
  void declareFetched(InterfaceVariable& variable);
  void checkCoherence(const InterfaceVariable& variable, SourceRange where) const;
  void checkOpenGlVarying(const InterfaceVariable& variable);
  void checkVertexCount(const InterfaceVariable& variable);
  void checkFragmentOutputs() const;
  void checkOpenGlBlock(const BlockDeclaration& declaration) const;
  void declareOpenGlDefaults(const Qualifiers& qualifiers, SourceRange where);
  void addStageQualifier(std::string_view spelling, bool isOutput);
  void checkOpenGlRedeclaration(const InterfaceVariable& variable, const Declaration& declaration) const;
  void checkBuiltInSize(const InterfaceVariable& array) const;

  // opengl_globals.cpp
  void decorateForOpenGl(DecorationList& decorations, const InterfaceVariable& variable) const;
  void defineOpenGlBlock(InterfaceBlock& block, std::span<const ir::Member> laidOut);
  bool isOpenGlRoot(const InterfaceVariable& variable) const;
  void checkOpenGlStage();
  void listDeclared();

  InterfaceContext context_;
  ir::Module& module_;
  const InterfaceOptions options_;
  const bool optimizing_;
  EarlierUnits& earlierUnits_;
  bool outputsAreInvariant_ = false;
  bool hasStorageBufferClass_;
  bool lacksBindings_ = false;
  uint8_t defaultStream_ = 0;
  uint8_t defaultXfbBuffer_ = 0;
  LayoutRules uniformDefaults_{Packing::Std140};
  LayoutRules bufferDefaults_{Packing::Std430};
  LayoutRules sharedDefaults_{Packing::Std430};

  TypeSurvey survey_;
  MemoryLayouts layouts_;
  HeapLayouts heaps_{module_, layouts_};
  StageLayout stage_;
  TransformFeedback feedback_;

  List<InterfaceVariable*> variables_;  // The globals, built-in ones too, in order of declaration or first mention.
  List<InterfaceVariable*> builtIns_;
  List<InterfaceVariable*> rayVariables_;  // By location and kind.
  List<InterfaceBlock*> blocks_;
  SourceTable<uint32_t, InterfaceBlock*> blocksByType_;  // From the first type in the table.
  SourceTable<NameId, InterfaceBlock*> blocksByName_;
  ir::IdTable<uint64_t> specIds_;
  InterfaceBlock* builtInBlocks_[3] = {};  // Of input vertices, output vertices and output primitives.
  InterfaceVariable* pushConstants_ = nullptr;
  InterfaceVariable* shaderRecord_ = nullptr;
  InterfaceVariable* taskPayload_ = nullptr;
  InterfaceVariable* incoming_ = nullptr;  // The ray payload or callable data.
  InterfaceVariable* hitAttribute_ = nullptr;
  InterfaceVariable* firstShared_ = nullptr;
  uint32_t sharedBlocks_ = 0;

  // For OpenGL.
  List<uint32_t> counterOffsets_{module_.arena};  // By binding.
  uint32_t vertexCounts_[2] = {};                 // Of the inputs and the outputs.
  ir::TypeId builtInStructs_[indexOf(BuiltInStruct::None)] = {};
};

// Adds the decorations that these bits of Qualifier stand for.
void decorateMemory(DecorationList& decorations, uint32_t bits);

// Converts a value to a type that differs from its own in layout alone, in either direction: after a load from a
// block and before a store to one. A bool is a uint there.
ir::ValueId changeLayout(ir::Builder& builder, ir::ValueId value, ir::TypeId type);

}  // namespace burnish::glsl
