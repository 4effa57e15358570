#include "spirv/write/debug_types.h"

#include "support/format.h"

namespace burnish::spirv {
namespace {

constexpr std::string_view kDebugScalarNames[] = {
    "void",        "bool",        "int8_t",      "uint8_t",     "int16_t",     "uint16_t",     "int",
    "uint",        "int64_t",     "uint64_t",    "float16_t",   "float",       "double",       "bfloat16_t",
    "floate5m2_t", "floate4m3_t", "floate3m2_t", "floate2m3_t", "floate2m1_t", "floatue8m0_t", "floatmxint8_t"};
static_assert(std::size(kDebugScalarNames) == ir::kScalarCount);

enum class DebugEncoding : uint32_t { Unspecified = 0, Boolean = 2, Float = 3, Signed = 4, Unsigned = 6 };
enum class DebugTag : uint32_t { Class = 0, Structure = 1 };

DebugEncoding debugEncodingOf(Scalar scalar) {
  if (scalar == Scalar::Bool) return DebugEncoding::Boolean;
  if (isEncoded(scalar)) return DebugEncoding::Unspecified;
  if (isFloat(scalar)) return DebugEncoding::Float;
  return isSigned(scalar) ? DebugEncoding::Signed : DebugEncoding::Unsigned;
}

}  // namespace

Id DebugTypes::idOf(TypeId type) {
  Id& id = ids_[indexOf(type)];
  if (id == 0) id = describe(type);
  return id;
}

Id DebugTypes::functionId(std::span<const TypeId> signature) {
  List<Id> operands(module_.arena);
  operands.push(set_.number(DebugFlag::Public));
  for (const TypeId type : signature) operands.push(idOf(type));
  return set_.define(DebugOp::TypeFunction, operands.span());
}

Id DebugTypes::describe(TypeId type) {
  const ir::Types& types = module_.types;
  switch (types.kindOf(type)) {
    case TypeKind::Void: return declarations_.typeId(type);
    case TypeKind::Scalar: return describeScalar(kDebugScalarNames[indexOf(scalarOf(type))], scalarOf(type));
    case TypeKind::Vector:
      return set_.define(DebugOp::TypeVector, {idOf(types.partType(type)), set_.number(rowsOf(type))});
    case TypeKind::Matrix: {
      const Id isColumnMajor = declarations_.valueId(module_.boolConstant(true));
      return set_.define(DebugOp::TypeMatrix,
                         {idOf(types.partType(type)), set_.number(columnsOf(type)), isColumnMajor});
    }
    case TypeKind::Array:
    case TypeKind::RuntimeArray: {
      // Zero says that the length is not known. A constant that the code does not use must stay out of the module.
      const ir::Type& array = types[type];
      const Id specialized = array.count == 0 ? declarations_.knownId(array.length) : 0;
      return set_.define(DebugOp::TypeArray,
                         {idOf(array.element), specialized != 0 ? specialized : set_.number(array.count)});
    }
    case TypeKind::Struct: return describeStruct(types.structOf(type));
    case TypeKind::Pointer: {
      // A buffer reference is shown as its address, since its block may lead back to it.
      const TypeId block = types.pointeeOf(type);
      return describeScalar(isStruct(types, block) ? types.structOf(block).name : "address", Scalar::U64);
    }
    case TypeKind::Image: return describeOpaque("type.image");
    case TypeKind::Sampler: return describeOpaque("type.sampler");
    case TypeKind::SampledImage: return describeOpaque("type.sampled.image");
    default: return describeOpaque("type.opaque");
  }
}

Id DebugTypes::describeScalar(std::string_view name, Scalar scalar) {
  const uint32_t bits = bitsOf(scalar == Scalar::Bool ? Scalar::U32 : scalar);
  return set_.define(DebugOp::TypeBasic, {set_.text(name), set_.number(bits),
                                          set_.number(indexOf(debugEncodingOf(scalar))), set_.number(DebugFlag::None)});
}

Id DebugTypes::describeStruct(const ir::Struct& structure) {
  const Id unknown = set_.number(0);
  const Id flags = set_.number(DebugFlag::Public);
  const Id name = set_.text(structure.name);
  List<Id> operands(module_.arena);
  operands.append(
      Words{name, set_.number(indexOf(DebugTag::Structure)), source_, unknown, unknown, unit_, name, unknown, flags});
  for (const ir::Member& member : structure.members) {
    const ir::Decoration* offset = findDecoration(member.decorations, Decoration::Offset);
    const Id firstBit = offset != nullptr ? set_.number(offset->literal * 8) : unknown;
    operands.push(set_.define(DebugOp::TypeMember, {set_.text(member.name), idOf(member.type), source_, unknown,
                                                    unknown, firstBit, unknown, flags}));
  }
  return set_.define(DebugOp::TypeComposite, operands.span());
}

// The instruction set marks such a type with an '@' and no size.
Id DebugTypes::describeOpaque(std::string_view name) {
  const Id unknown = set_.number(0);
  return set_.define(DebugOp::TypeComposite, {set_.text(name), set_.number(indexOf(DebugTag::Class)), source_, unknown,
                                              unknown, unit_, set_.text(format(module_.arena, "@{}", name)),
                                              set_.define(DebugOp::InfoNone), set_.number(DebugFlag::Public)});
}

}  // namespace burnish::spirv
