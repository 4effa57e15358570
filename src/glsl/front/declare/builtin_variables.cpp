#include "glsl/front/declare/builtin_variables.h"

#include <algorithm>

#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/blocks.h"
#include "glsl/front/declare/declarations.h"
#include "glsl/front/declare/opengl_rules.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/language/builtin_table.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

constexpr uint32_t kMostDistances = 8;
// Positions among membersOf a block of vertices.
constexpr size_t kClipMember = 2;
constexpr size_t kCullMember = 3;

// Vulkan has none, but shaders of the desktop versions that once had it rely on an output at location 0.
InterfaceVariable* declareFragColor(Interface& interface, NameId name, SourceRange where) {
  const Language& language = interface.language;
  if (language.dialect.hasOpenGlNames || language.stage != Stage::Fragment || language.atLeast(420, 0) ||
      interface.text(name) != "gl_FragColor") {
    return nullptr;
  }

  InterfaceVariable& variable =
      makeVariable(interface, {name, where, {.storage = Storage::Out}, ir::numericType(Scalar::F32, 4)});
  setLayout(interface.arena, variable.qualifiers, LayoutId::Location, 0);
  declareGlobal(interface, variable);
  return &variable;
}

void fillBuiltIn(Interface& interface, InterfaceVariable& variable, const BuiltInRow& row) {
  const Language& language = interface.language;
  Qualifiers& qualifiers = variable.qualifiers;
  variable.builtIn = row.builtIn;
  const TypeId element = row.structure == BuiltInStruct::None ? row.type : builtInStruct(interface, row.structure);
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
    variable.type = interface.types.runtimeArray(row.type);
    variable.hasImplicitSize = true;
    variable.isPerVertex = row.length == BuiltInRow::kByStage;
    variable.sizing = variable.isPerVertex ? Sizing::ByStage : Sizing::Implicit;
    if (variable.isPerVertex) sizeByStage(interface, variable);
  } else if (row.length != 0) {
    variable.type = interface.module.arrayType(element, uint32_t{row.length});
  }
  if (qualifiers.has(Qualifier::PerView)) {
    variable.type = withViews(interface, variable, interface.types.runtimeArray(variable.type));
    if (variable.sizing == Sizing::Implicit) variable.sizing = Sizing::InViews;
  }
}

InterfaceBlock& builtInBlock(Interface& interface, BuiltInBlockKind kind, SourceRange where) {
  InterfaceBlock*& known = interface.builtInBlocks[indexOf(kind)];
  if (known != nullptr) return *known;
  const BuiltInBlockNames names = namesOf(kind, interface.language);
  const Qualifiers qualifiers{.bits = kind == BuiltInBlockKind::OutputPrimitive ? Qualifier::PerPrimitive : 0U,
                              .storage = kind == BuiltInBlockKind::InputVertex ? Storage::In : Storage::Out};
  InterfaceBlock& block = interface.blocks.make(interface.names.intern(names.block), qualifiers, where);
  block.isBuiltIn = true;
  const std::span<const BuiltInMember> rows = membersOf(kind, interface.language);
  block.rows = rows.data();
  block.members = interface.arena.filled<InterfaceVariable>(rows.size());
  for (size_t i = 0; i < rows.size(); ++i) {
    block.members[i] = {
        .name = interface.names.intern(rows[i].name), .where = where, .qualifiers = qualifiers, .parent = &block};
    fillBuiltIn(interface, block.members[i], rows[i].row);
  }
  InterfaceVariable& instance = makeVariable(interface, {NameId::None, where, qualifiers, block.type});
  instance.block = &block;
  block.instance = &instance;
  if (!names.instance.empty()) {
    instance.name = interface.names.intern(names.instance);
    instance.type = interface.types.runtimeArray(block.type);
    declarePerVertex(interface, instance);
  }
  interface.variables.push(&instance);
  known = &block;
  return block;
}

bool needsSubgroups(const BuiltInRow& row) {
  const Extension extension = row.availability.extensions[0];
  return extension == Extension::KHR_shader_subgroup_basic || extension == Extension::KHR_shader_subgroup_ballot;
}

const BuiltInRow& rowOf(const InterfaceVariable& member) {
  return member.parent->rows[&member - member.parent->members.data()].row;
}

// GLSL ES has point sizes after the vertex stage only through extensions.
Availability availabilityOf(const InterfaceVariable& member, Stage stage) {
  if (member.builtIn == BuiltIn::PointSize && stage != Stage::Vertex && stage != Stage::Mesh) {
    const bool isGeometry = stage == Stage::Geometry;
    return since(0, kNever, isGeometry ? Extension::OES_geometry_point_size : Extension::OES_tessellation_point_size);
  }
  return rowOf(member).availability;
}

void applyRedeclaration(Interface& interface, InterfaceVariable& variable, const Declaration& declaration,
                        LayoutMask allowed) {
  const ir::Types& types = interface.types;
  const Qualifiers& written = declaration.qualifiers;
  uint32_t bits = Qualifier::Precise | (variable.qualifiers.bits & (Qualifier::PerPrimitive | Qualifier::PerView));
  if (mayBeInvariant(interface, variable.qualifiers.storage)) bits |= Qualifier::Invariant;
  if (variable.builtIn == BuiltIn::BaryCoordKHR || variable.builtIn == BuiltIn::BaryCoordNoPerspKHR) {
    bits |= Qualifier::Centroid | Qualifier::Sample;
  }
  if (variable.builtIn >= ir::gl::kFrontColor && variable.builtIn <= ir::gl::kSecondaryColor) {
    bits |= Qualifier::Interpolation | Qualifier::Centroid | Qualifier::Sample;
  }
  variable.isRestated = true;
  allowOnly(interface, written, {bits, allowed}, "this built-in variable", declaration.where);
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
    interface.error(declaration.where, "'{}' must be redeclared as '{}'", interface.text(variable),
                    spell(variable.qualifiers.storage));
  }
  const bool isPerView = variable.qualifiers.has(Qualifier::PerView);
  const TypeId type = isPerView ? withViews(interface, variable, declaration.type) : declaration.type;
  if (type == variable.type) return;
  if (variable.sizing == Sizing::InViews && isKind(types, types[type].element, TypeKind::Array) &&
      types[types[type].element].element == innermostElement(types, variable.type)) {
    variable.type = type;
    variable.sizing = Sizing::Fixed;
    return;
  }
  const bool isOpen = variable.sizing != Sizing::Fixed || variable.isPerVertex;
  if (!isOpen || !isArray(types, type) || types[type].element != types[variable.type].element) {
    interface.error(declaration.where, "'{}' must be redeclared with the type '{}'", interface.text(variable),
                    interface.text(variable.type));
  } else if (types.kindOf(type) == TypeKind::Array) {
    declareSize(interface, variable, declaration);
  }
}

void redeclareMembers(Interface& interface, InterfaceBlock& block, const BlockDeclaration& declaration) {
  InterfaceVariable& instance = *block.instance;
  const bool isOutput = block.qualifiers.storage == Storage::Out;
  const LayoutMask allowed =
      isOutput ? TransformFeedback::kIds | layoutMask(LayoutId::Stream) : layoutMask(LayoutId::Passthrough);
  const bool isSized = !declaration.arraySizes.empty() && declaration.arraySizes[0] != ValueId::None;
  const TypeId type = isSized ? interface.module.arrayType(block.type, declaration.arraySizes[0]) : instance.type;
  applyRedeclaration(interface, instance, {instance.name, declaration.where, declaration.qualifiers, type}, allowed);
  instance.isRedeclared = true;
  if (isOutput) interface.feedback.declareOutput(instance);
  uint32_t position = 0;
  for (Declaration written : declaration.members) {
    InterfaceVariable* member = lookUpMember(block, written.name);
    if (member == nullptr || member->isRedeclared) {
      interface.error(written.where, member == nullptr ? "'{}' is not a member of '{}'" : "'{}' is repeated",
                      interface.text(written.name), interface.text(block.name));
      continue;
    }
    member->isRedeclared = true;
    member->memberIndex = position++;
    member->qualifiers.bits |= instance.qualifiers.bits;
    if (written.qualifiers.storage == Storage::None) written.qualifiers.storage = block.qualifiers.storage;
    applyRedeclaration(interface, *member, written, allowed);
    if (isOutput) interface.feedback.declareOutput(*member);
  }
}

void checkDistances(Interface& interface, std::span<InterfaceVariable* const> variables) {
  uint64_t total = 0;
  for (const InterfaceVariable* variable : variables) {
    const bool isDistance = variable->builtIn == BuiltIn::ClipDistance || variable->builtIn == BuiltIn::CullDistance;
    if (!isDistance || !(variable->isMentioned || variable->isRedeclared || variable->isRestated)) continue;
    const uint32_t length = interface.survey.lengthOf(interface.types[variable->type]);
    if (variable->isMentioned) total += length;
    const uint32_t most = interface.language.limit("MaxCombinedClipAndCullDistances", kMostDistances);
    const uint32_t mostOfKind =
        interface.language.limit(variable->builtIn == BuiltIn::ClipDistance ? "MaxClipDistances" : "MaxCullDistances",
                                 static_cast<int32_t>(most));
    if (length > mostOfKind && mostOfKind < most) {
      return report(interface, *variable, "'{}' can have at most {} elements", mostOfKind);
    }
    if (length > most || total > most) {
      return interface.error(variable->where, "gl_ClipDistance and gl_CullDistance can have {} elements together",
                             most);
    }
  }
}

}  // namespace

InterfaceVariable* findBuiltIn(Interface& interface, NameId name, SourceRange where) {
  const Language& language = interface.language;
  const BuiltInRow* row = findBuiltInRow(interface.names.hashed(name), language);
  if (row == nullptr) return declareFragColor(interface, name, where);
  const bool isAvailable = language.requireName(row->availability, where, interface.text(name));
  const bool isOwn = row->builtIn != kNoBuiltIn && indexOf(row->builtIn) >= ir::gl::kFirstOwnNumber;
  const bool isRefused = isAvailable
                             ? isOwn && !language.requireName(with(Extension::TEXT_only), where, interface.text(name))
                             : row->block != BuiltInBlockKind::None;
  if (isRefused) return &makeVariable(interface, {name, where, {.storage = Storage::Out}, TypeId::None});
  if (row->block != BuiltInBlockKind::None) {
    InterfaceBlock& block = builtInBlock(interface, row->block, where);
    if (row->builtIn == kNoBuiltIn) return block.instance;
    InterfaceVariable* member = lookUpMember(block, name);
    checkBuiltInMember(interface, *member, where);
    return member;
  }
  const auto earlier = std::ranges::find(interface.builtIns, name, &InterfaceVariable::name);
  if (earlier != interface.builtIns.end()) return *earlier;
  if (isAvailable && needsSubgroups(*row) && interface.module.target.spirv < SpirvVersion::V1_3) {
    interface.error(where, "'{}' requires SPIR-V 1.3, as with --target-env=vulkan1.1", interface.text(name));
  }
  // Another capability would do for these, but it stands for another feature of the device.
  const Extension extension = row->availability.extensions[0];
  if (extension == Extension::ARB_shader_ballot || extension == Extension::AMD_gcn_shader) {
    needCapability(interface.module, spv::Capability::SubgroupBallotKHR);
  }
  needFeaturesOf(interface.module, extension);
  InterfaceVariable& variable = makeVariable(interface, {name, where, {.storage = row->storage}});
  fillBuiltIn(interface, variable, *row);
  interface.builtIns.push(&variable);
  interface.variables.push(&variable);
  return &variable;
}

TypeId builtInStruct(Interface& interface, BuiltInStruct which) {
  TypeId& known = interface.builtInStructs[indexOf(which)];
  if (known != TypeId::Void) return known;
  const ir::Struct structure = describeStruct(which, interface.arena);
  known = interface.earlier.findStruct(structure);
  if (known == TypeId::None) known = interface.types.addStruct(structure);
  return known;
}

void checkBuiltInMember(const Interface& interface, const InterfaceVariable& member, SourceRange where) {
  if (member.parent->instance->isRedeclared && !member.isRedeclared) {
    interface.error(where, "'{}' is not in the redeclared block '{}'", interface.text(member),
                    interface.text(member.parent->name));
  } else {
    interface.language.requireName(availabilityOf(member, interface.language.stage), where, interface.text(member));
  }
}

InterfaceVariable* redeclareBuiltIn(Interface& interface, const Declaration& declaration) {
  const BuiltInRow* row = findBuiltInRow(interface.names.hashed(declaration.name), interface.language);
  const bool isMember = row != nullptr && row->block != BuiltInBlockKind::None && row->builtIn != kNoBuiltIn;
  if (row == nullptr || (!isMember && (row->traits & BuiltInRow::kRedeclarable) == 0)) {
    interface.error(declaration.where,
                    row == nullptr ? "'{}' is reserved, since it starts with 'gl_'" : "'{}' cannot be redeclared",
                    interface.text(declaration.name));
    return &makeVariable(interface, declaration);
  }
  InterfaceVariable& variable = *findBuiltIn(interface, declaration.name, declaration.where);
  if (variable.type == TypeId::None) return &variable;
  LayoutMask allowed = 0;
  if (variable.builtIn == BuiltIn::FragCoord) {
    allowed = layoutMask(LayoutId::OriginUpperLeft, LayoutId::PixelCenterInteger);
  }
  if (variable.builtIn == ir::gl::kOtherBuiltIn) allowed = layoutMask(LayoutId::NonCoherent);
  if (variable.builtIn == BuiltIn::FragDepth) allowed = layoutMask(LayoutId::Depth);
  if (variable.builtIn == BuiltIn::FragStencilRefEXT && !interface.dialect.hasOpenGlRules)
    allowed = StageLayout::kOfStencil;
  LayoutMask ofVariable = 0;
  if (variable.builtIn == BuiltIn::Layer) ofVariable = kOfLayer;
  if (variable.builtIn == BuiltIn::SampleMask && variable.isWritable)
    ofVariable = layoutMask(LayoutId::OverrideCoverage);
  const bool changesMeaning = declaration.qualifiers.layout != nullptr || declaration.qualifiers.bits != 0 ||
                              (interface.dialect.hasOpenGlRules && allowed != 0);
  if (interface.dialect.hasOpenGlRules) checkOpenGlRedeclaration(interface, variable, declaration);
  if (variable.isMentioned && !variable.isRedeclared && changesMeaning) {
    interface.error(declaration.where, "'{}' cannot be redeclared after it is used", interface.text(variable));
  }
  applyRedeclaration(interface, variable, declaration, allowed | ofVariable);
  interface.stage.declare(Storage::Out, layoutOf(declaration.qualifiers), allowed & ~layoutMask(LayoutId::NonCoherent),
                          declaration.where);
  if (variable.parent == nullptr) variable.isRedeclared = true;
  return &variable;
}

InterfaceBlock* redeclareBuiltInBlock(Interface& interface, const BlockDeclaration& declaration) {
  const Storage storage = declaration.qualifiers.storage;
  const std::string_view name = interface.text(declaration.name);
  BuiltInBlockKind kind = storage == Storage::In ? BuiltInBlockKind::InputVertex : BuiltInBlockKind::OutputVertex;
  if (storage == Storage::Out && name.starts_with("gl_MeshPerPrimitive")) kind = BuiltInBlockKind::OutputPrimitive;
  const BuiltInBlockNames names = namesOf(kind, interface.language);
  if (!isVarying(storage) || names.block != name) {
    interface.error(declaration.where, "a {} shader has no such built-in block '{}'", nameOf(interface.language.stage),
                    name);
    InterfaceBlock& standIn = interface.blocks.make(declaration.name, declaration.qualifiers, declaration.where);
    standIn.isBuiltIn = true;
    return &standIn;
  }
  InterfaceBlock& block = builtInBlock(interface, kind, declaration.where);
  InterfaceVariable& instance = *block.instance;
  const bool isAnyRestated =
      interface.dialect.hasOpenGlRules && std::ranges::any_of(block.members, &InterfaceVariable::isRestated);
  // A block that is only passed through needs no instance.
  const bool isNamedRightly =
      declaration.instanceName == instance.name
          ? declaration.arraySizes.size() == (instance.isPerVertex ? 1 : 0)
          : declaration.instanceName == NameId::None && layoutOf(declaration.qualifiers).has(LayoutId::Passthrough);
  if (instance.isRedeclared || isUsed(instance) || isAnyRestated) {
    interface.error(declaration.where, "'{}' can be redeclared only once, and before it is used", name);
  } else if (!isNamedRightly) {
    interface.error(declaration.where,
                    names.instance.empty() ? "'{}' has no instance name here" : "the instance of '{}' is '{}[]' here",
                    name, names.instance);
  } else {
    redeclareMembers(interface, block, declaration);
  }
  return &block;
}

// The blocks that pass between tessellation and geometry stages must match, so they keep what is not used.
bool keepsMember(const Interface& interface, const InterfaceBlock& block, const InterfaceVariable& member) {
  if (member.isMentioned) return true;
  const bool exists = interface.language.allows(rowOf(member).availability);
  if (block.instance->isRedeclared) return member.isRedeclared && (exists || member.memberIndex == 0);
  if (interface.language.stage != Stage::Mesh) return exists;
  return &member == block.members.data() && std::ranges::none_of(block.members, &InterfaceVariable::isMentioned);
}

void finishBuiltIns(Interface& interface) {
  for (const InterfaceVariable* variable : interface.builtIns) {
    if (variable->isMentioned && variable->builtIn == BuiltIn::Layer &&
        interface.language.stage == Stage::TessControl) {
      report(interface, *variable, "Vulkan does not let a tessellation control shader use '{}'");
    } else if (variable->isMentioned) {
      interface.stage.checkMeshIndices(variable->builtIn, interface.text(*variable), variable->where);
    }
  }
  checkDistances(interface, interface.builtIns.span());
  for (InterfaceBlock* block : interface.builtInBlocks) {
    if (block == nullptr) continue;
    const InterfaceVariable& instance = *block->instance;
    // After any other stage may come one whose gl_in must match this block.
    const bool onlyRasterizes = interface.language.stage == Stage::Geometry;
    block->isSplit = ((interface.optimizing && onlyRasterizes) || !interface.dialect.becomesSpirv) &&
                     !instance.isPerVertex && !instance.isRedeclared;
    for (InterfaceVariable& member : block->members) {
      if (member.isMentioned || member.isRestated || !block->isSplit) settleSize(interface, member);
    }
    checkDistances(interface, ir::Args<InterfaceVariable*>{&block->members[kClipMember], &block->members[kCullMember]});
    interface.blocks.defined.push(block);
  }
}

}  // namespace burnish::glsl
