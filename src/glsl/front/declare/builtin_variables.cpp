// Built-in variables and blocks: made at their first mention, and changed by redeclarations.

#include <algorithm>

#include "glsl/front/declare/interface.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/language/type_names.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

using ir::TypeId;
using ir::TypeKind;
using spv::BuiltIn;

constexpr uint32_t kMostDistances = 8;
// Positions among membersOf a block of vertices.
constexpr size_t kClipMember = 2;
constexpr size_t kCullMember = 3;

BuiltInBlockKind kindOf(const InterfaceBlock& block) {
  if (block.qualifiers.storage == Storage::In) return BuiltInBlockKind::InputVertex;
  return block.qualifiers.has(Qualifier::PerPrimitive) ? BuiltInBlockKind::OutputPrimitive
                                                       : BuiltInBlockKind::OutputVertex;
}

const BuiltInRow& rowOf(const InterfaceVariable& member) {
  return membersOf(kindOf(*member.parent))[&member - member.parent->members.data()].row;
}

// GLSL ES has point sizes after the vertex stage only through extensions.
Availability availabilityOf(const InterfaceVariable& member, Stage stage) {
  if (member.builtIn == BuiltIn::PointSize && stage != Stage::Vertex && stage != Stage::Mesh) {
    return since(
        0, kNever,
        stage == Stage::Geometry ? Extension::OES_geometry_point_size : Extension::OES_tessellation_point_size);
  }
  return rowOf(member).availability;
}

bool needsSubgroups(const BuiltInRow& row) {
  const Extension extension = row.availability.extensions[0];
  return extension == Extension::KHR_shader_subgroup_basic || extension == Extension::KHR_shader_subgroup_ballot;
}

}  // namespace

void Interface::fillBuiltIn(InterfaceVariable& variable, const BuiltInRow& row) {
  const Language& language = context_.language;
  Qualifiers& qualifiers = variable.qualifiers;
  variable.builtIn = row.builtIn;
  const TypeId element = row.structure == BuiltInStruct::None ? row.type : builtInStruct(row.structure);
  variable.type = element;
  variable.isTransposed = (row.traits & BuiltInRow::kTransposed) != 0;
  variable.isWritable = qualifiers.storage == Storage::Out;
  qualifiers.bits |= row.bits;
  if (row.type != TypeId::Bool) qualifiers.precision = Precision::High;
  if (language.dialect.hasExactPrecisions && language.isEs()) {
    const bool wasMediump = row.builtIn == BuiltIn::FragCoord || row.builtIn == BuiltIn::PointSize;
    if ((row.traits & BuiltInRow::kMediump) != 0 || (wasMediump && !language.atLeast(0, 300))) {
      qualifiers.precision = Precision::Medium;
    }
  }
  if (language.dialect.becomesSpirv && language.stage == Stage::Fragment && qualifiers.storage == Storage::In &&
      ir::isInteger(ir::scalarOf(row.type))) {
    qualifiers.bits |= Qualifier::Flat;
  }
  if ((row.traits & BuiltInRow::kVolatileInRayStages) != 0 && language.inStage(kRayStages)) {
    qualifiers.bits |= Qualifier::Volatile;
  }
  if (row.length == BuiltInRow::kImplicit || row.length == BuiltInRow::kByStage) {
    variable.type = module_.types.runtimeArray(row.type);
    variable.hasImplicitSize = true;
    variable.isPerVertex = row.length == BuiltInRow::kByStage;
    variable.sizing = variable.isPerVertex ? Sizing::ByStage : Sizing::Implicit;
    if (variable.isPerVertex) sizeByStage(variable);
  } else if (row.length != 0) {
    variable.type = module_.arrayType(element, uint32_t{row.length});
  }
}

InterfaceBlock& Interface::builtInBlock(BuiltInBlockKind kind, SourceRange where) {
  InterfaceBlock*& known = builtInBlocks_[indexOf(kind)];
  if (known != nullptr) return *known;
  const BuiltInBlockNames names = namesOf(kind, context_.language.stage);
  const Qualifiers qualifiers{.bits = kind == BuiltInBlockKind::OutputPrimitive ? Qualifier::PerPrimitive : 0U,
                              .storage = kind == BuiltInBlockKind::InputVertex ? Storage::In : Storage::Out};
  InterfaceBlock& block = makeBlock(context_.names.intern(names.block), qualifiers, where);
  block.isBuiltIn = true;
  const std::span<const BuiltInMember> rows = membersOf(kind, context_.language.dialect.hasCompatibility);
  block.members = module_.arena.filled<InterfaceVariable>(rows.size());
  for (size_t i = 0; i < rows.size(); ++i) {
    block.members[i] = {
        .name = context_.names.intern(rows[i].name), .where = where, .qualifiers = qualifiers, .parent = &block};
    fillBuiltIn(block.members[i], rows[i].row);
  }
  InterfaceVariable& instance = makeVariable({NameId::None, where, qualifiers, block.type});
  instance.block = &block;
  block.instance = &instance;
  if (!names.instance.empty()) {
    instance.name = context_.names.intern(names.instance);
    instance.type = module_.types.runtimeArray(block.type);
    declarePerVertex(instance);
  }
  variables_.push(&instance);
  known = &block;
  return block;
}

// Vulkan has none, but shaders of the desktop versions that once had it rely on an output at location 0.
InterfaceVariable* Interface::declareFragColor(NameId name, SourceRange where) {
  const Language& language = context_.language;
  if (language.dialect.hasOpenGlNames || language.stage != Stage::Fragment || language.atLeast(420, 0) ||
      text(name) != "gl_FragColor") {
    return nullptr;
  }
  auto* layout = module_.arena.make<Layout>(kNoLayout);
  layout->set(LayoutId::Location, 0);
  InterfaceVariable& variable =
      makeVariable({name, where, {.storage = Storage::Out, .layout = layout}, ir::numericType(ir::Scalar::F32, 4)});
  declareGlobal(variable);
  return &variable;
}

InterfaceVariable* Interface::findBuiltIn(NameId name, SourceRange where) {
  const Language& language = context_.language;
  const BuiltInRow* row = findBuiltInRow(context_.names.hashed(name), language);
  if (row == nullptr) return declareFragColor(name, where);
  const bool isAvailable = language.requireName(row->availability, where, text(name));
  const bool isOwn = row->builtIn != InterfaceVariable::kNoBuiltIn && indexOf(row->builtIn) >= ir::gl::kFirstOwnNumber;
  if (isAvailable && isOwn && !language.requireName(with(Extension::TEXT_only), where, text(name))) {
    return &makeVariable({name, where, {.storage = Storage::Out}, TypeId::None});
  }
  if (row->block != BuiltInBlockKind::None) {
    if (!isAvailable) return &makeVariable({name, where, {.storage = Storage::Out}, TypeId::None});
    InterfaceBlock& block = builtInBlock(row->block, where);
    if (row->builtIn == InterfaceVariable::kNoBuiltIn) return block.instance;
    InterfaceVariable* member = lookUpMember(block, name);
    checkBuiltInMember(*member, where);
    return member;
  }
  for (InterfaceVariable* earlier : builtIns_) {
    if (earlier->name == name) return earlier;
  }
  if (isAvailable && needsSubgroups(*row) && module_.target.spirv < SpirvVersion::V1_3) {
    context_.diagnostics.error(where, "'{}' requires SPIR-V 1.3, as with --target-env=vulkan1.1", text(name));
  }
  // Another capability would do for these, but it stands for another feature of the device.
  if (row->availability.extensions[0] == Extension::ARB_shader_ballot) {
    needCapability(module_, spv::Capability::SubgroupBallotKHR);
  }
  InterfaceVariable& variable = makeVariable({name, where, {.storage = row->storage}});
  fillBuiltIn(variable, *row);
  builtIns_.push(&variable);
  variables_.push(&variable);
  return &variable;
}

void Interface::checkBuiltInMember(const InterfaceVariable& member, SourceRange where) const {
  if (member.parent->instance->isRedeclared && !member.isRedeclared) {
    context_.diagnostics.error(where, "'{}' is not in the redeclared block '{}'", text(member),
                               text(member.parent->name));
  } else {
    context_.language.requireName(availabilityOf(member, context_.language.stage), where, text(member));
  }
}

InterfaceVariable* Interface::redeclareBuiltIn(const Declaration& declaration) {
  const BuiltInRow* row = findBuiltInRow(context_.names.hashed(declaration.name), context_.language);
  const bool isMember =
      row != nullptr && row->block != BuiltInBlockKind::None && row->builtIn != InterfaceVariable::kNoBuiltIn;
  if (row == nullptr || (!isMember && (row->traits & BuiltInRow::kRedeclarable) == 0)) {
    context_.diagnostics.error(
        declaration.where,
        row == nullptr ? "'{}' is reserved, since it starts with 'gl_'" : "'{}' cannot be redeclared",
        text(declaration.name));
    return &makeVariable(declaration);
  }
  InterfaceVariable& variable = *findBuiltIn(declaration.name, declaration.where);
  if (variable.type == TypeId::None) return &variable;
  LayoutMask allowed = 0;
  if (variable.builtIn == BuiltIn::FragCoord) {
    allowed = layoutMask(LayoutId::OriginUpperLeft, LayoutId::PixelCenterInteger);
  }
  if (variable.builtIn == ir::gl::kOtherBuiltIn) allowed = layoutMask(LayoutId::NonCoherent);
  if (variable.builtIn == BuiltIn::FragDepth) allowed = layoutMask(LayoutId::Depth);
  const bool changesMeaning = declaration.qualifiers.layout != nullptr || declaration.qualifiers.bits != 0 ||
                              (context_.language.dialect.hasOpenGlRules && allowed != 0);
  if (context_.language.dialect.hasOpenGlRules) checkOpenGlRedeclaration(variable, declaration);
  if (variable.isMentioned && !variable.isRedeclared && changesMeaning) {
    context_.diagnostics.error(declaration.where, "'{}' cannot be redeclared after it is used", text(variable));
  }
  applyRedeclaration(variable, declaration, allowed);
  stage_.declare(Storage::Out, layoutOf(declaration.qualifiers), allowed & ~layoutMask(LayoutId::NonCoherent),
                 declaration.where);
  if (variable.parent == nullptr) variable.isRedeclared = true;
  return &variable;
}

void Interface::applyRedeclaration(InterfaceVariable& variable, const Declaration& declaration, LayoutMask allowed) {
  const ir::Types& types = module_.types;
  const Qualifiers& written = declaration.qualifiers;
  uint32_t bits = Qualifier::Precise | (variable.qualifiers.bits & Qualifier::PerPrimitive);
  if (mayBeInvariant(variable.qualifiers.storage)) bits |= Qualifier::Invariant;
  if (variable.builtIn == BuiltIn::BaryCoordKHR || variable.builtIn == BuiltIn::BaryCoordNoPerspKHR) {
    bits |= Qualifier::Centroid | Qualifier::Sample;
  }
  if (variable.builtIn >= ir::gl::kFrontColor && variable.builtIn <= ir::gl::kSecondaryColor) {
    bits |= Qualifier::Interpolation | Qualifier::Centroid | Qualifier::Sample;
  }
  variable.isRestated = true;
  allowOnly(context_, written, {bits, allowed}, "this built-in variable", declaration.where);
  variable.qualifiers.bits |= written.bits & bits;
  variable.qualifiers.layout = written.layout;
  variable.where = declaration.where;
  // gl_LastFragData is redeclared without a storage qualifier, with any precision and number of buffers.
  if (variable.builtIn == ir::gl::kOtherBuiltIn && written.storage == Storage::None) {
    variable.qualifiers.precision = written.precision;
    if (isKind(types, declaration.type, TypeKind::Array) &&
        types[declaration.type].element == types[variable.type].element) {
      return;
    }
  } else if (written.storage != variable.qualifiers.storage) {
    context_.diagnostics.error(declaration.where, "'{}' must be redeclared as '{}'", text(variable),
                               spell(variable.qualifiers.storage));
  }
  const TypeId type = declaration.type;
  if (type == variable.type) return;
  const bool isOpen = variable.sizing != Sizing::Fixed || variable.isPerVertex;
  if (!isOpen || !isArray(types, type) || types[type].element != types[variable.type].element) {
    context_.diagnostics.error(declaration.where, "'{}' must be redeclared with the type '{}'", text(variable),
                               typeText(module_, variable.type));
  } else if (types.kindOf(type) == TypeKind::Array) {
    setSize(variable, type, declaration.where);
    variable.hasImplicitSize = false;
    if (variable.isPerVertex) sizeByStage(variable);
  }
}

InterfaceBlock* Interface::redeclareBuiltInBlock(const BlockDeclaration& declaration) {
  const Storage storage = declaration.qualifiers.storage;
  const std::string_view name = text(declaration.name);
  BuiltInBlockKind kind = storage == Storage::In ? BuiltInBlockKind::InputVertex : BuiltInBlockKind::OutputVertex;
  if (storage == Storage::Out && name == "gl_MeshPerPrimitiveEXT") kind = BuiltInBlockKind::OutputPrimitive;
  const BuiltInBlockNames names = namesOf(kind, context_.language.stage);
  if (!isVarying(storage) || names.block != name) {
    context_.diagnostics.error(declaration.where, "a {} shader has no such built-in block '{}'",
                               nameOf(context_.language.stage), name);
    InterfaceBlock& standIn = makeBlock(declaration.name, declaration.qualifiers, declaration.where);
    standIn.isBuiltIn = true;
    return &standIn;
  }
  InterfaceBlock& block = builtInBlock(kind, declaration.where);
  InterfaceVariable& instance = *block.instance;
  const bool isAnyRestated =
      context_.language.dialect.hasOpenGlRules && std::ranges::any_of(block.members, &InterfaceVariable::isRestated);
  if (instance.isRedeclared || isUsed(instance) || isAnyRestated) {
    context_.diagnostics.error(declaration.where, "'{}' can be redeclared only once, and before it is used", name);
  } else if (declaration.instanceName != instance.name ||
             declaration.arraySizes.size() != (instance.isPerVertex ? 1 : 0)) {
    context_.diagnostics.error(
        declaration.where,
        names.instance.empty() ? "'{}' has no instance name here" : "the instance of '{}' is '{}[]' here", name,
        names.instance);
  } else {
    redeclareMembers(block, declaration);
  }
  return &block;
}

void Interface::redeclareMembers(InterfaceBlock& block, const BlockDeclaration& declaration) {
  InterfaceVariable& instance = *block.instance;
  const bool isOutput = block.qualifiers.storage == Storage::Out;
  const LayoutMask allowed = isOutput ? TransformFeedback::kIds | layoutMask(LayoutId::Stream) : 0;
  const bool isSized = instance.isPerVertex && declaration.arraySizes[0] != ir::ValueId::None;
  const TypeId type = isSized ? module_.arrayType(block.type, declaration.arraySizes[0]) : instance.type;
  applyRedeclaration(instance, {instance.name, declaration.where, declaration.qualifiers, type}, allowed);
  instance.isRedeclared = true;
  if (isOutput) declareOutput(instance);
  uint32_t position = 0;
  for (Declaration written : declaration.members) {
    InterfaceVariable* member = lookUpMember(block, written.name);
    if (member == nullptr || member->isRedeclared) {
      context_.diagnostics.error(written.where, member == nullptr ? "'{}' is not a member of '{}'" : "'{}' is repeated",
                                 text(written.name), text(block.name));
      continue;
    }
    member->isRedeclared = true;
    member->memberIndex = position++;
    member->qualifiers.bits |= instance.qualifiers.bits;
    if (written.qualifiers.storage == Storage::None) written.qualifiers.storage = block.qualifiers.storage;
    if (written.type != TypeId::None) applyRedeclaration(*member, written, allowed);
    if (isOutput) declareOutput(*member);
  }
}

// The blocks that pass between tessellation and geometry stages must match, so they keep what is not used.
bool Interface::keepsMember(const InterfaceBlock& block, const InterfaceVariable& member) const {
  if (member.isMentioned) return true;
  const bool exists = context_.language.allows(rowOf(member).availability);
  if (block.instance->isRedeclared) return member.isRedeclared && (exists || member.memberIndex == 0);
  if (context_.language.stage != Stage::Mesh) return exists;
  const auto isMentioned = [](const InterfaceVariable& other) { return other.isMentioned; };
  return &member == block.members.data() && std::none_of(block.members.begin(), block.members.end(), isMentioned);
}

void Interface::checkDistances(std::span<InterfaceVariable* const> variables) {
  uint64_t total = 0;
  for (const InterfaceVariable* variable : variables) {
    const bool isDistance = variable->builtIn == BuiltIn::ClipDistance || variable->builtIn == BuiltIn::CullDistance;
    if (!isDistance || !(variable->isMentioned || variable->isRedeclared || variable->isRestated)) continue;
    const uint32_t length = survey_.lengthOf(module_.types[variable->type]);
    if (variable->isMentioned) total += length;
    const uint32_t most = context_.language.limit("MaxCombinedClipAndCullDistances", kMostDistances);
    if (length > most || total > most) {
      context_.diagnostics.error(variable->where, "gl_ClipDistance and gl_CullDistance can have {} elements together",
                                 most);
      return;
    }
  }
}

void Interface::finishBuiltIns() {
  for (const InterfaceVariable* variable : builtIns_) {
    if (variable->isMentioned) stage_.checkMeshIndices(variable->builtIn, text(*variable), variable->where);
  }
  checkDistances(builtIns_.span());
  for (InterfaceBlock* block : builtInBlocks_) {
    if (block == nullptr) continue;
    const InterfaceVariable& instance = *block->instance;
    // After any other stage may come one whose gl_in must match this block.
    const bool onlyRasterizes = context_.language.stage == Stage::Geometry;
    block->isSplit = ((optimizing_ && onlyRasterizes) || !context_.language.dialect.becomesSpirv) &&
                     !instance.isPerVertex && !instance.isRedeclared;
    for (InterfaceVariable& member : block->members) {
      if (member.isMentioned || member.isRestated || !block->isSplit) settleSize(member);
    }
    checkDistances(ir::Args<InterfaceVariable*>{&block->members[kClipMember], &block->members[kCullMember]});
    blocks_.push(block);
  }
}

}  // namespace burnish::glsl
