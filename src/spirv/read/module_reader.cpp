#include "spirv/read/module_reader.h"

#include <algorithm>

#include "ir/verify.h"
#include "spirv/read/function_reader.h"
#include "support/limits.h"

namespace burnish::spirv {

namespace {

uint32_t storageOnlyScalars(const Outline& outline) {
  using enum Scalar;
  const auto unless = [&](spv::Capability capability, Scalar scalar) {
    return outline.has(capability) ? 0 : 1U << indexOf(scalar);
  };
  return unless(spv::Capability::Int8, I8) | unless(spv::Capability::Int8, U8) | unless(spv::Capability::Int16, I16) |
         unless(spv::Capability::Int16, U16) | unless(spv::Capability::Float16, F16);
}

bool needsBlock(StorageClass storage) {
  return storage == StorageClass::Uniform || storage == StorageClass::StorageBuffer ||
         storage == StorageClass::PushConstant || storage == StorageClass::ShaderRecordBufferKHR;
}

bool holdsInvariant(const ir::Types& types, TypeId type) {
  if (!isStruct(types, type)) return false;
  return std::ranges::any_of(types.structOf(type).members, [&](const ir::Member& member) {
    return hasDecoration(member.decorations, Decoration::Invariant) ||
           holdsInvariant(types, innermostElement(types, member.type));
  });
}

}  // namespace

void ModuleReader::read(const Instruction& entryPoint) {
  module.capabilities.append(outline.capabilities.span());
  module.extensions.append(outline.extensions.span());
  module.listsAllFeatures = true;
  module.memoryModel = outline.memoryModel;
  module.language = outline.language;
  module.languageVersion = outline.languageVersion;
  module.storageOnlyScalars = storageOnlyScalars(outline);
  module.entry.stage = stageOf(entryPoint);
  module.entry.name = entryPoint.textAt(3);

  for (const Instruction& inst : outline.declarations) readDeclaration(inst);
  readModes(entryPoint);
  settleWorkgroupSize();
  chooseRoots(entryPoint);
  readAnnotations();

  module.entry.function = functionOf(entryPoint[2], entryPoint);
  const ir::Function& main = module.functions[module.entry.function];
  if (main.returnType != TypeId::Void || !main.parameters.empty()) {
    binary.damaged(entryPoint, "names a function that has parameters or a result");
  }
  FunctionReader reader(*this);
  for (uint32_t done = 0; done < functions_.size(); ++done) reader.read(*functions_[done]);
  reader.checkCalls();
}

void ModuleReader::readDeclaration(const Instruction& inst) {
  ValueId value = ValueId::None;
  switch (inst.op) {
    case Op::Line: loc_ = outline.locationOf(inst); return;
    case Op::NoLine: loc_ = SourceLoc::None; return;
    case Op::Nop: return;
    case Op::TypeForwardPointer: return readForwardPointer(inst);
    case Op::ExtInst:
    case Op::ExtInstWithForwardRefsKHR:
      if (outline.drops(importOf(inst))) return;
      binary.unsupported(inst, "of {} stands outside the functions", importOf(inst).textAt(2));
    case Op::ConstantTrue:
    case Op::ConstantFalse:
    case Op::Constant:
    case Op::SpecConstantTrue:
    case Op::SpecConstantFalse:
    case Op::SpecConstant: value = readScalar(inst); break;
    case Op::ConstantComposite:
    case Op::ConstantCompositeReplicateEXT:
    case Op::SpecConstantComposite:
    case Op::SpecConstantCompositeReplicateEXT: value = readComposite(inst); break;
    case Op::ConstantNull:
    case Op::Undef: value = readNull(inst); break;
    case Op::SpecConstantOp: value = readSpecOperation(inst); break;
    case Op::Variable: value = readGlobal(inst); break;
    default:
      if (!describesHeap(inst)) readType(inst);
      return;
  }
  meaningOf(inst).kind = Meaning::Kind::Value;
  meaningOf(inst).handle = indexOf(value);
}

const Instruction& ModuleReader::importOf(const Instruction& extInst) const {
  const Instruction& import = binary.definitionOf(extInst[3], extInst);
  if (import.op != Op::ExtInstImport) binary.damaged(extInst, "names no instruction set");
  return import;
}

ValueId ModuleReader::operandOf(uint32_t id, const Instruction& user) {
  const Instruction& definition = binary.definitionOf(id, user);
  Meaning& meaning = meaningOf(definition);
  if (meaning.kind == Meaning::Kind::Type) return module.typeOperand(typeOf(id, user));
  if (definition.op == Op::Function) binary.unsupported(user, "takes a function as an operand");
  if (definition.op == Op::String && meaning.kind == Meaning::Kind::Unread) {
    meaning = {.kind = Meaning::Kind::Value, .handle = indexOf(module.string(definition.textAt(2)))};
  }
  if (meaning.kind != Meaning::Kind::Value) binary.damaged(user, "uses %{}, which is not a value here", id);
  return static_cast<ValueId>(meaning.handle);
}

// ---- Variables and functions

Description ModuleReader::describe(const Instruction& definition) {
  Description result;
  List<ir::Decoration> decorations(module.arena);
  for (const Annotation& annotation : outline.annotationsOf(definition)) {
    if (annotation.member != Annotation::kWhole) binary.damaged(*annotation.inst, "names a member of no struct");
    if (annotation.isName()) {
      result.symbol.name = annotation.name();
    } else if (annotation.kind() == Decoration::RelaxedPrecision) {
      result.flags |= Flags::Relaxed;
    } else if (annotation.inst->op == Op::Decorate || definition.op != Op::Variable ||
               definition[3] == indexOf(StorageClass::Function)) {
      decorations.push(plainDecoration(annotation));
      result.isCoherent |= annotation.makesCoherent();
    }
  }
  result.symbol.decorations = decorations.span();
  return result;
}

ValueId ModuleReader::initializerOf(const Instruction& variable) {
  constexpr uint32_t kInitializerAt = 4;
  const TypeId type = typeOf(variable[1], variable);
  if (!module.types.isPointer(type) || indexOf(module.types.storageOf(type)) != variable[3]) {
    binary.damaged(variable, "needs a pointer type of its storage class");
  }
  if (variable.count == kInitializerAt) return ValueId::None;
  const bool isUndefined = binary.definitionOf(variable[kInitializerAt], variable).op == Op::Undef;
  return isUndefined ? ValueId::None : constantOf(variable[kInitializerAt], variable);
}

ValueId ModuleReader::readGlobal(const Instruction& inst) {
  ValueId initializer = initializerOf(inst);
  const TypeId type = typeOf(inst[1], inst);
  if (initializer != ValueId::None && module.types.storageOf(type) == StorageClass::Workgroup) {
    // Shared memory takes no other spelling of zero.
    initializer = module.add(Op::ConstantNull, module.typeOf(initializer), {}, {}, Flags::ModuleLevel);
  }
  const TypeId element = innermostElement(module.types, module.types.pointeeOf(type));
  if (needsBlock(module.types.storageOf(type)) && !isStruct(module.types, element)) {
    binary.damaged(inst, "needs a block, or an array of blocks");
  }
  Description description = describe(inst);
  if (hasDecoration(description.symbol.decorations, Decoration::Invariant) ||
      (module.types.storageOf(type) == StorageClass::Output && holdsInvariant(module.types, element))) {
    description.flags |= Flags::Invariant;
    module.hasExactValues = true;
  }
  if (namesHeap(indexOf(builtInNamedBy(description.symbol.decorations))))
    binary.unsupported(inst, "is a descriptor heap");
  const ValueId variable = module.addGlobal(type, description.symbol, description.flags, initializer);
  module[variable].loc = loc_;
  check(inst, module[variable]);
  meaningOf(inst).isCoherent = description.isCoherent || meaningOf(inst[1], inst).isCoherent;
  globals_.push(&inst);
  return variable;
}

FunctionId ModuleReader::functionOf(uint32_t id, const Instruction& user) {
  const Instruction& inst = binary.definitionOf(id, user);
  if (inst.op != Op::Function) binary.damaged(user, "names %{}, which is not a function", id);
  Meaning& meaning = meaningOf(inst);
  if (meaning.kind == Meaning::Kind::Function) return static_cast<FunctionId>(meaning.handle);

  Description description = describe(inst);
  List<ValueId> parameters(module.arena);
  for (const Instruction* next = &inst + 1; next->op != Op::Label && next->op != Op::FunctionEnd; ++next) {
    if (next->op != Op::FunctionParameter) continue;
    if (parameters.size() == limits::kParameters) binary.damaged(*next, "is one too many");
    const Description own = describe(*next);
    const ValueId parameter = module.add(Op::FunctionParameter, valueTypeOf((*next)[1], *next), {}, {}, own.flags);
    module.setSymbol(parameter, own.symbol);
    meaningOf(*next) = {.kind = Meaning::Kind::Value,
                        .isCoherent = own.isCoherent || meaningOf((*next)[1], *next).isCoherent,
                        .handle = indexOf(parameter)};
    parameters.push(parameter);
    // Only the parameter tells the driver that accesses through this reference are coherent.
    const TypeId type = module.typeOf(parameter);
    const TypeId held = isLogicalPointer(type) ? module.types.pointeeOf(type) : type;
    if (own.isCoherent && module.types.isPointer(held)) description.flags |= Flags::DontInline;
  }
  if ((inst[3] & spv::FunctionControl::DontInline) != 0) description.flags |= Flags::DontInline;
  const FunctionId function = module.functions.push({.name = description.symbol.name,
                                                     .returnType = typeOf(inst[1], inst),
                                                     .parameters = parameters.span(),
                                                     .flags = description.flags});
  meaning = {.kind = Meaning::Kind::Function, .handle = indexOf(function)};
  functions_.push(&inst);
  return function;
}

// The decorations of global variables that have strings or ids.
void ModuleReader::readAnnotations() {
  for (const Instruction* global : globals_) {
    for (const Annotation& annotation : outline.annotationsOf(*global)) {
      const Instruction& inst = *annotation.inst;
      if (inst.op != Op::DecorateString && inst.op != Op::DecorateId) continue;
      operands_.clear();
      operands_.push(operandOf((*global)[2], inst));
      operands_.push(module.literalOperand(inst[2]));
      const std::span<const bool> isId = binary.findIds(inst);
      for (uint32_t at = 3; at < inst.count; ++at) {
        if (inst.op == Op::DecorateId) {
          operands_.push(isId[at] ? operandOf(inst[at], inst) : module.literalOperand(inst[at]));
        } else if (annotation.kind() == Decoration::UserSemantic || annotation.kind() == Decoration::UserTypeGOOGLE) {
          operands_.push(module.string(inst.textAt(at)));
          break;
        } else {
          binary.unsupported(inst, "has a decoration that is not for shaders");
        }
      }
      module.annotations.push(module.add(inst.op, TypeId::Void, operands_.span()));
    }
  }
}

std::span<Module* const> readModule(Arena& arena, std::string_view bytes, const ReadOptions& options) {
  // Each entry point reads the declarations anew.
  constexpr uint64_t kMostWork = 1U << 24;
  Binary binary(arena, bytes);
  const Outline outline(arena, binary, options);
  if (uint64_t{outline.entryPoints.size() - 1} * binary.instructions().size() > kMostWork) {
    binary.unsupported(*outline.entryPoints.back(), "is one of too many for a module of this size");
  }
  List<Module*> modules(arena);
  for (const Instruction* entryPoint : outline.entryPoints) {
    modules.push(new (arena.allocate<Module>(1)) Module(arena, {options.environment, binary.version()}));
    try {
      ModuleReader(binary, outline, options, *modules.back()).read(*entryPoint);
    } catch (Refusal& refusal) {
      // The rules for types do not hold where pointers have none.
      if (refusal.isDamage && outline.has(spv::Capability::UntypedPointersKHR)) {
        refusal = {false, refusal.word, "an untyped pointer does more than select a descriptor from a heap"};
      }
      throw;
    }
    if constexpr (kChecked) ir::verify(*modules.back());
  }
  return modules.span();
}

}  // namespace burnish::spirv
