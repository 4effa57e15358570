#pragma once

#include <cstdint>
#include <span>

#include "glsl/language/language.h"
#include "glsl/language/scalars.h"
#include "ir/module.h"
#include "support/closest_name.h"

namespace burnish::glsl {

enum class Passing : uint8_t {
  Value,   // The caller converts the argument to the parameter's type. Samplers and images are loaded.
  Out,     // An l-value. emitBuiltInCall leaves a value of the parameter's type for the caller to convert and store.
  Memory,  // A pointer to the l-value itself, which is written: the first argument of atomicAdd.
  ReadMemory,     // The same where it is only read,
  WrittenMemory,  // or only written.
  InOut,          // As Out, but the call is given the value that it has.
  Handle,  // A pointer to the opaque variable or its element: the image of an image atomic, a ray query, a hit object.
  Interpolant,  // A pointer to an input or a part of one. The result has the type pointed to, so for a swizzle or a
                // lane pass the whole vector and select from the result.
};

constexpr bool namesMemory(Passing passing) {
  return passing >= Passing::Memory && passing <= Passing::WrittenMemory;
}

// What a parameter means, where that changes how it is checked or emitted.
enum class Role : uint8_t {
  Plain,
  Widened,  // A scalar that stands for each lane of the first vector.
  Committed,
  ClusterSize,
  Lane,  // Constant before SPIR-V 1.5.
  RayPayload,
  CallableData,
  HitAttributes,
  OlderHitAttributes,
  Scope,
  StorageSemantics,
  Semantics,
  Format,
  Image,
  Coordinate,
  Compare,
  Component,
  Texel,
  // Image operands, in the order of their bits.
  Bias,
  Lod,
  Gradient,
  Offset,
  Offsets,
  Sample,
  MinLod,
};

struct BuiltInParameter {
  TypeId type = TypeId::None;
  Passing passing = Passing::Value;
  bool isConstant = false;     // Must be a constant expression. checkBuiltInArguments reports one that is not.
  bool givesPrecision = true;  // Counts for ResultPrecision::OfArguments.
  Role role = Role::Plain;
};

enum class ResultPrecision : uint8_t { OfArguments, Low, Medium, High };

// A row is generic over one numeric type T, whose scalar and shape each range over a set.
// A pattern derives the type of a parameter or result from T.
struct Pattern {
  enum class ScalarRule : uint8_t {
    Fixed,
    Same,
    Unsigned,     // T's width.
    Accumulator,  // Signed, of T's width but at least 32 bits.
    UnsignedAccumulator,
    Signed,  // T's width.
  };

  enum class ShapeRule : uint8_t {
    Fixed,
    Same,
    Transposed,
    Column,
    Row,
    Eight,  // A long vector.
    Sixteen,
    Attachment,
    Sampler1DArray,
    Sampler2D,
    Sampler2DArray,
    Pair,  // An array of two of the fixed type.
    // These have no scalar.
    AccelerationStructure,
    RayQuery,
    HitObject,
    OlderHitObject,
    Counter,
    Triangle,  // vec3[3]
  };

  uint16_t fixed = 0;  // A numeric TypeId: the parts that the rules leave fixed.
  ScalarRule scalar = ScalarRule::Fixed;
  ShapeRule shape = ShapeRule::Fixed;
  Passing passing = Passing::Value;
  Role role = Role::Plain;
  bool isConstant : 1 = false;
  bool givesPrecision : 1 = true;
};

// One bit for each value of a numeric TypeId's low four bits.
using ShapeMask = uint16_t;

constexpr uint32_t shapeOf(TypeId type) {
  return indexOf(type) & 15;
}

struct Generic {
  ScalarMask scalars = scalarMask(Scalar::Void);
  ShapeMask shapes = 1;
};

// How a call becomes instructions. `detail` is FunctionRow's.
enum class Form : uint8_t {
  Plain,  // The operation on the arguments, in order.
  Dot,
  Select,
  Columnwise,
  Pair,          // A struct result: its first member is returned, and its second is the last argument.
  WidePair,      // A struct result: both members are arguments, the second one first.
  IntoArgument,  // The result is the last argument.
  Derivative,
  Interpolate,
  IntegerDot,
  Scoped,    // `detail` is the scope, which is the first operand.
  Scan,      // `detail` is the group operation.
  QuadSwap,  // `detail` is the direction.
  Barrier,   // `detail` is the scope and the memory semantics.
  Atomic,
  PayloadFirst,  // The payload is the last argument, but comes before the hint and its bits.
  MeshTasks,
  Printf,
  Named,          // NamedCall or NamedEffect.
  Counter,        // The operation is the atomic one that SPIR-V has.
  OfThree,        // The operation twice; with a `detail`, the median.
  Ballot,         // Gives the low 64 bits of a uvec4.
  NarrowBits,     // A bit operation on 8- or 16-bit integers, which Vulkan has for 32 bits only.
  Parameterized,  // Of cooperative matrices and tensors.
  LaneScan,       // A Scan of one lane at a time.
  Extended,       // `detail` is an ExtendedSet and an instruction of it.

  // The first argument's type decides the signature: see describeImageFunction.
  Sample,  // `detail` is a set of SampleFeature.
  TextureSize,
  QueryLod,
  QueryLevels,
  TextureSamples,
  Texture4,
  SamplesIdentical,
  Footprint,  // `detail` is a set of SampleFeature.
  Fragments,  // Of a multisampled image, which may also be a subpass input.
  // From here on it is used without a sampler.
  ImageSize,
  ImageSamples,
  ImageLoad,  // `detail` may have kSparse and kLod.
  ImageStore,
  ImageAtomic,
  SubpassLoad,
};

enum SampleFeature : uint32_t {
  kProj = 1 << 0,
  kLod = 1 << 1,
  kGrad = 1 << 2,
  kFetch = 1 << 3,
  kGather = 1 << 4,
  kOffset = 1 << 5,
  kOffsets = 1 << 6,
  kClamp = 1 << 7,
  kSparse = 1 << 8,
  kGatherPattern = 7 << 9,  // One more than SPIR-V's GatherModes, or zero for the usual square.
  kLegacyScalar = 1 << 19,  // A comparison gives a float although the function is kLegacy.
  kLegacy = 1 << 20,        // The higher bits are for legacy_textures.cpp.
};

constexpr uint32_t kBarrierScopeShift = 16;
constexpr uint32_t kGatherPatternShift = 9;
constexpr size_t kMostParameters = 15;

// AMD's sets of extended instructions. Each has the name of its SPIR-V extension.
enum class ExtendedSet : uint8_t { Ballot, Gcn, ExplicitVertex };
constexpr uint32_t kExtendedSetShift = 8;

struct FunctionRow {
  OpChoice ops;
  Generic generic;
  Availability availability;
  uint32_t detail = 0;
  Form form = Form::Plain;
  ResultPrecision precision = ResultPrecision::OfArguments;
  uint8_t parameterCount = 0;
  Pattern result;
  Pattern parameters[kMostParameters];

  constexpr bool takesImage() const { return form >= Form::Sample; }
};

// Of the variable that a payload location names.
constexpr StorageClass storageFor(Role role) {
  if (role == Role::RayPayload) return StorageClass::RayPayloadKHR;
  if (role == Role::OlderHitAttributes) return StorageClass::HitObjectAttributeNV;
  return role == Role::CallableData ? StorageClass::CallableDataKHR : StorageClass::HitObjectAttributeEXT;
}

// Empty if there is no such function. A row that is made from the name goes to `arena`.
std::span<const FunctionRow> findFunctionRows(HashedName name, const Language& language, Arena& arena);

// The rows that may give this operation: Vulkan's, then those of OpenGL alone.
std::span<const FunctionRow* const> functionRowsOf(Arena& arena, Op op);
// Of a row among those.
std::string_view nameOf(const FunctionRow& row);

// A row with concrete types, while overloads are compared.
struct Signature {
  void start(const FunctionRow& next) {
    row = &next;
    result = TypeId::Void;
    count = 0;
    condition = kAlways;
  }
  void add(const BuiltInParameter& parameter) { parameters[count++] = parameter; }
  std::span<const BuiltInParameter> taken() const { return {parameters, count}; }

  const FunctionRow* row = nullptr;
  Op op = Op::None;
  TypeId result = TypeId::Void;
  uint32_t count = 0;
  BuiltInParameter parameters[kMostParameters];
  Availability condition;  // What it needs beyond its row.
};

// For "did you mean".
void offerBuiltInFunctions(ClosestName& closest);

}  // namespace burnish::glsl
