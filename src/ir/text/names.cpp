#include "ir/text/names.h"

#include <span>

#include "ir/spirv_enums.h"
#include "support/target.h"

namespace burnish::ir::text {
namespace {

// It holds its letters, so that the tables need no relocations.
struct Word {
  char text[24];
  uint32_t number;
};

// clang-format off
constexpr Word kScalars[] = {
    {"void", indexOf(Scalar::Void)}, {"bool", indexOf(Scalar::Bool)}, {"i8", indexOf(Scalar::I8)},
    {"u8", indexOf(Scalar::U8)}, {"i16", indexOf(Scalar::I16)}, {"u16", indexOf(Scalar::U16)},
    {"i32", indexOf(Scalar::I32)}, {"u32", indexOf(Scalar::U32)}, {"i64", indexOf(Scalar::I64)},
    {"u64", indexOf(Scalar::U64)}, {"f16", indexOf(Scalar::F16)}, {"f32", indexOf(Scalar::F32)},
    {"f64", indexOf(Scalar::F64)}, {"bf16", indexOf(Scalar::BF16)}, {"e5m2", indexOf(Scalar::E5M2)},
    {"e4m3", indexOf(Scalar::E4M3)}, {"e3m2", indexOf(Scalar::E3M2)}, {"e2m3", indexOf(Scalar::E2M3)},
    {"e2m1", indexOf(Scalar::E2M1)}, {"ue8m0", indexOf(Scalar::UE8M0)}, {"mi8", indexOf(Scalar::MxInt8)},
};

#define WORD(name) {#name, indexOf(ENUM::name)}

#define ENUM Flags
constexpr Word kFlags[] = {
    WORD(NonUniform), WORD(Relaxed), WORD(Precise), WORD(Invariant), WORD(Volatile), WORD(KeepsInitializer),
    WORD(FixedValue), WORD(Effectless), WORD(Default), WORD(ContinueTarget), WORD(Written), WORD(DontInline), WORD(Decorated),
    WORD(Low), WORD(Callback),
};
#undef ENUM

#define ENUM Stage
constexpr Word kStages[] = {
    WORD(Vertex), WORD(TessControl), WORD(TessEvaluation), WORD(Geometry), WORD(Fragment), WORD(Compute), WORD(Task),
    WORD(Mesh), WORD(RayGeneration), WORD(Intersection), WORD(AnyHit), WORD(ClosestHit), WORD(Miss), WORD(Callable),
};
#undef ENUM

#define ENUM spv::StorageClass
constexpr Word kStorageClasses[] = {
    WORD(UniformConstant), WORD(Input), WORD(Uniform), WORD(Output), WORD(Workgroup), WORD(Private), WORD(Function),
    WORD(PushConstant), WORD(Image), WORD(StorageBuffer), WORD(PhysicalStorageBuffer),
};
#undef ENUM

#define ENUM spv::Dim
constexpr Word kDims[] = {
    WORD(Dim1D), WORD(Dim2D), WORD(Dim3D), WORD(Cube), WORD(Rect), WORD(Buffer), WORD(SubpassData),
};
#undef ENUM

#define ENUM spv::Decoration
constexpr Word kDecorations[] = {
    WORD(RelaxedPrecision), WORD(SpecId), WORD(Block), WORD(BufferBlock), WORD(RowMajor), WORD(ColMajor),
    WORD(MatrixStride), WORD(BuiltIn), WORD(NoPerspective), WORD(Flat), WORD(Patch), WORD(Centroid), WORD(Sample),
    WORD(Invariant), WORD(Restrict), WORD(Aliased), WORD(Volatile), WORD(Coherent), WORD(NonWritable),
    WORD(NonReadable), WORD(Location), WORD(Component), WORD(Index), WORD(Binding), WORD(DescriptorSet), WORD(Offset),
    WORD(InputAttachmentIndex),
};
#undef ENUM

#define ENUM spv::BuiltIn
constexpr Word kBuiltIns[] = {
    WORD(Position), WORD(PointSize), WORD(ClipDistance), WORD(CullDistance), WORD(FragCoord), WORD(FrontFacing),
    WORD(FragDepth), WORD(VertexIndex), WORD(InstanceIndex), WORD(WorkgroupSize), WORD(WorkgroupId),
    WORD(LocalInvocationId), WORD(GlobalInvocationId), WORD(LocalInvocationIndex),
};
#undef ENUM

#define ENUM spv::ExecutionMode
constexpr Word kExecutionModes[] = {
    WORD(OriginUpperLeft), WORD(EarlyFragmentTests), WORD(DepthReplacing), WORD(LocalSize), WORD(LocalSizeId),
    WORD(Invocations), WORD(OutputVertices),
};
#undef ENUM

#undef WORD
// clang-format on

// By Vocabulary.
constexpr std::span<const Word> kWords[] = {kScalars, kFlags,       kStages,   kStorageClasses,
                                            kDims,    kDecorations, kBuiltIns, kExecutionModes};

// Takes "x2", "x3" or "x4" off the front. One if there is none.
uint32_t takeDimension(std::string_view& rest) {
  if (rest.size() < 2 || rest[0] != 'x' || rest[1] < '2' || rest[1] > '4') return 1;
  const uint32_t dimension = rest[1] - '0';
  rest.remove_prefix(2);
  return dimension;
}

}  // namespace

TextBuffer& operator<<(TextBuffer& out, Term term) {
  for (const Word& word : kWords[indexOf(term.vocabulary)]) {
    if (word.number == term.number) return out << word.text;
  }
  return out << term.number;
}

std::optional<uint32_t> findWord(Vocabulary vocabulary, std::string_view word) {
  for (const Word& known : kWords[indexOf(vocabulary)]) {
    if (word == known.text) return known.number;
  }
  return std::nullopt;
}

void appendNumericType(TextBuffer& out, TypeId type) {
  out << Term{Vocabulary::Scalar, indexOf(scalarOf(type))};
  if (rowsOf(type) > 1) out << 'x' << rowsOf(type);
  if (columnsOf(type) > 1) out << 'x' << columnsOf(type);
}

std::optional<TypeId> findNumericType(std::string_view word) {
  const std::string_view scalarWord = word.substr(0, word.find('x'));
  const std::optional<uint32_t> scalar = findWord(Vocabulary::Scalar, scalarWord);
  std::string_view rest = word.substr(scalarWord.size());
  const uint32_t rows = takeDimension(rest);
  const uint32_t columns = takeDimension(rest);
  if (!scalar || !rest.empty() || (*scalar == indexOf(Scalar::Void) && rows > 1)) return std::nullopt;
  return numericType(static_cast<Scalar>(*scalar), rows, columns);
}

}  // namespace burnish::ir::text
