// The IR of what only OpenGL has, as ir/opengl.h describes it.

#include <algorithm>

#include "glsl/front/declare/interface.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

using ir::TypeId;
using spv::Decoration;

// In the order of Packing.
constexpr Decoration kPackings[] = {ir::gl::kStd140, ir::gl::kStd430, ir::gl::kStd140, Decoration::GLSLShared,
                                    Decoration::GLSLPacked};

}  // namespace

// For a variable, an instance or a member.
void Interface::decorateForOpenGl(DecorationList& decorations, const InterfaceVariable& variable) const {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Layout& layout = layoutOf(qualifiers);
  if (isResource(qualifiers.storage) && variable.parent == nullptr) {
    if (variable.isBuiltIn()) decorations.add(Decoration::BuiltIn, variable.builtIn);
    if (variable.slot != InterfaceVariable::kNone) decorations.add(Decoration::Binding, variable.slot);
    if (layout.has(LayoutId::Location)) decorations.add(Decoration::Location, layout[LayoutId::Location]);
    if (variable.counterOffset != InterfaceVariable::kNone) decorations.add(Decoration::Offset, variable.counterOffset);
    if (variable.block == nullptr) decorateMemory(decorations, qualifiers.bits);
  }
  if (context_.language.dialect.becomesSpirv) return;
  if (layout.has(LayoutId::SubroutineType)) decorations.add(ir::gl::kSubroutine, layout[LayoutId::SubroutineType]);
  decorations.addIf(qualifiers.precision == Precision::Low, ir::gl::kLowPrecision);
  decorations.addIf(variable.hasImplicitSize, ir::gl::kImplicitSize);
  decorations.addIf(variable.isRestated || variable.isRedeclared, ir::gl::kRedeclared);
  decorations.addIf(variable.block == nullptr && qualifiers.has(Qualifier::Smooth), ir::gl::kSmooth);
  decorations.addIf(variable.isFetched, ir::gl::kFramebufferFetch);
  decorations.addIf(layout.has(LayoutId::NonCoherent), ir::gl::kNonCoherent);
  const bool isInput = qualifiers.storage == Storage::In && variable.block == nullptr;
  decorations.addIf(isInput && qualifiers.has(Qualifier::Invariant), Decoration::Invariant);
}

// The block's struct keeps the members' own types, and another struct has them laid out.
void Interface::defineOpenGlBlock(InterfaceBlock& block, std::span<const ir::Member> laidOut) {
  const std::span<ir::Member> members = module_.arena.copy(laidOut);
  const bool isAligned = layoutOf(block.qualifiers).has(LayoutId::Align);
  for (const InterfaceVariable& member : block.members) {
    const Layout& layout = layoutOf(member.qualifiers);
    ir::Member& part = members[member.memberIndex];
    DecorationList decorations;
    for (const ir::Decoration& own : part.decorations) {
      const bool isOfMatrix = own.kind == Decoration::RowMajor || own.kind == Decoration::ColMajor;
      if (!isOfMatrix && own.kind != Decoration::MatrixStride) decorations.add(own.kind, own.literal);
    }
    if (survey_.factsOf(member.type, member.where).hasMatrix) {
      decorations.add(block.rules.with(layout).rowMajor ? Decoration::RowMajor : Decoration::ColMajor);
    }
    decorations.addIf(isAligned || layout.has(LayoutId::Offset) || layout.has(LayoutId::Align),
                      ir::gl::kExplicitOffset);
    decorateForOpenGl(decorations, member);
    part = {member.type, part.name, decorations.copyTo(module_.arena)};
  }
  DecorationList decorations;
  decorations.add(Decoration::Block);
  decorations.add(kPackings[indexOf(block.rules.packing)]);
  const ir::Decorations ofBlock = decorations.copyTo(module_.arena);
  module_.types.redefineStruct(block.type, {text(block.name), members, ofBlock});
  block.laidOut = module_.types.addStruct({text(block.name), laidOut, ofBlock});
}

bool Interface::isOpenGlRoot(const InterfaceVariable& variable) const {
  if (isOrHoldsBuiltIn(variable)) return variable.isRedeclared || variable.isRestated;
  if (!optimizing_ || variable.block != nullptr || isVarying(variable.qualifiers.storage)) return true;
  if (variable.qualifiers.storage != Storage::Uniform) return false;
  return variable.qualifiers.layout != nullptr || variable.initializer != ir::ValueId::None ||
         options_.preserveBindings;
}

void Interface::checkOpenGlStage() {
  const Language& language = context_.language;
  if (language.stage == Stage::Fragment) checkFragmentOutputs();
  if (!language.isUnit) checkCounterOverlaps();
  if (!language.dialect.isLinkedByDriver && options_.autoLocations) numberUniformLocations(ir::Args<Interface*>{this});
  for (const InterfaceVariable* variable : builtIns_) checkBuiltInSize(*variable);
  for (const InterfaceBlock* block : builtInBlocks_) {
    if (block == nullptr) continue;
    for (const InterfaceVariable& member : block->members) checkBuiltInSize(member);
  }
  for (const InterfaceVariable* variable : builtIns_) {
    if (text(*variable) != "gl_LastFragData" || !variable->isMentioned) continue;
    checkCoherence(*variable, variable->where);
    if (!language.has(Extension::TEXT_deprecated)) {
      context_.diagnostics.error(variable->where, "this version has 'inout' variables in place of 'gl_LastFragData'");
    }
  }
}

void Interface::listDeclared() {
  const auto add = [&](InterfaceVariable& variable) {
    const InterfaceBlock* block = variable.block;
    const auto isWritten = [](const InterfaceVariable& member) { return member.isWritten; };
    const ir::ValueId global = globalOf(variable);
    module_[global].loc = variable.where.begin;
    module_.openGl->declared.push(
        {.global = global,
         .where = variable.where,
         .isUsed = isUsed(variable),
         .isWritten =
             variable.isWritten || (block && std::any_of(block->members.begin(), block->members.end(), isWritten)),
         .laidOut = block != nullptr ? block->laidOut : TypeId::None});
    if (isOpenGlRoot(variable)) module_.roots.push(global);
  };
  for (InterfaceVariable* variable : variables_) {
    if (variable->block == nullptr || !variable->block->isSplit) {
      add(*variable);
      continue;
    }
    for (InterfaceVariable& member : variable->block->members) {
      if (member.isMentioned || member.isRestated) add(member);
    }
  }
  module_.openGl->isAllInvariant = outputsAreInvariant_;
}

}  // namespace burnish::glsl
