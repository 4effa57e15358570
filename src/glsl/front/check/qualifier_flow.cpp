// How qualifiers pass from declarations through expressions.
//
// `nonuniformEXT` is a trait, so an expression has it if any operand does. Lowering applies it where an index selects a
// resource. The memory qualifiers of a reference go to each member that is selected through it.

#include "glsl/front/check/writes.h"

namespace burnish::glsl::check {

namespace {

// The qualifiers that the reference's own declaration gives to the memory that it points to.
uint32_t declaredOnReference(const InterfaceVariable& variable) {
  const uint32_t bits = variable.qualifiers.bits;
  if (variable.parent == nullptr) return bits;
  const uint32_t own = bits & ~variable.parent->qualifiers.bits;
  // In a buffer, these two say what may be done with the address.
  return variable.qualifiers.storage == Storage::Buffer ? own & ~(Qualifier::ReadOnly | Qualifier::WriteOnly) : own;
}

// With `inherits`, memory is also accessed in the way of the memory that holds the reference to it.
uint32_t gatherQualifiers(const Expr& reference, const ir::Types& types, bool inherits) {
  const uint32_t inherited = inherits ? uint32_t{Qualifier::OfAccess} : 0;
  uint32_t bits = 0;
  uint32_t declared = ~0U;  // `readonly` on a whole struct says nothing of the memory behind its references.
  for (const Expr* part = &reference;;) {
    if (const InterfaceVariable* external = externalOf(*part)) {
      return bits | (declaredOnReference(*external) & declared) | (qualifiersOf(*part).bits & inherited);
    }
    switch (part->kind) {
      case ExprKind::Variable: return bits | variableOf(*part)->qualifiers.bits;
      case ExprKind::Call: return bits | part->as<CallExpr>().function->returnQualifiers.bits;
      case ExprKind::Conditional:
        bits |= gatherQualifiers(*part->as<ConditionalExpr>().whenTrue, types, inherits);
        part = part->as<ConditionalExpr>().whenFalse;
        break;
      case ExprKind::Sequence: part = part->as<BinaryExpr>().right; break;
      case ExprKind::Binary: {
        const auto& sum = part->as<BinaryExpr>();
        part = types.isPointer(sum.operand->type) ? sum.operand : sum.right;
        break;
      }
      case ExprKind::Member:
        bits |= part->as<MemberExpr>().qualifiers;
        declared = inherited | Qualifier::Precise;
        [[fallthrough]];
      case ExprKind::Index:
      case ExprKind::Prefix:
      case ExprKind::Postfix:
      case ExprKind::NonUniform:
      case ExprKind::Assign:
      case ExprKind::CompoundAssign: part = part->as<UnaryExpr>().operand; break;
      default: return bits;
    }
  }
}

// These and all before them are at least as strong as `coherence`.
uint32_t coherenceCovering(uint32_t coherence) {
  constexpr uint32_t kFromWidest[] = {Qualifier::DeviceCoherent | Qualifier::Coherent, Qualifier::WorkgroupCoherent,
                                      Qualifier::SubgroupCoherent};
  uint32_t covering = coherence;
  for (const uint32_t scope : kFromWidest) {
    covering |= scope;
    if ((coherence & (scope | Qualifier::ShaderCallCoherent)) != 0) break;
  }
  return covering;
}

}  // namespace

// A resource is not uniform if the index that selects it is not.
void markNonUniform(Expr& resource) {
  resource.traits |= Expr::kNonUniform;
  if (resource.kind == ExprKind::Index) resource.as<BinaryExpr>().right->traits |= Expr::kNonUniform;
  if (resource.isAccess()) markNonUniform(*resource.as<UnaryExpr>().operand);
  if (resource.kind != ExprKind::Construct) return;
  for (Expr* part : resource.as<CallExpr>().arguments) markNonUniform(*part);
}

// The specification lets a copy drop `nonuniformEXT`, but shaders often mark an index where they declare it.
void noteStored(Context& cx, const Expr& target, bool isNonUniform, bool replaces) {
  if (isNonUniform) {
    if (Variable* variable = variableOf(ownerOf(target))) variable->isNonUniform = true;
  } else if (Variable* whole = variableOf(target);
             whole && replaces && cx.body.controlDepth == 0 && !whole->isGlobal()) {
    whole->isNonUniform = false;
  }
}

uint32_t qualifiersThrough(const Context& cx, const Expr& reference) {
  return gatherQualifiers(reference, cx.types, true) & (Qualifier::Memory | Qualifier::Precise);
}

void checkKeepsQualifiers(Context& cx, const Expr& argument, const Variable& parameter) {
  const uint32_t given =
      isOpaque(cx.types, argument.type) ? qualifiersOf(argument).bits : gatherQualifiers(argument, cx.types, false);
  uint32_t lost = given & ~parameter.qualifiers.bits & Qualifier::Memory & ~Qualifier::Nontemporal;
  // ARB_shader_image_load_store keeps `restrict` too.
  if (!cx.dialect.hasOpenGlRules || cx.language.atLeast(420, 310)) lost &= ~Qualifier::Restrict;
  if (parameter.qualifiers.has(coherenceCovering(lost & Qualifier::AnyCoherent))) lost &= ~Qualifier::AnyCoherent;
  if (lost == 0) return;
  cx.error(argument.range(), "this argument is '{}', so the parameter must be too", spellQualifier(lost));
  cx.diagnostics.note(parameter.where, "the parameter is declared here");
}

}  // namespace burnish::glsl::check
