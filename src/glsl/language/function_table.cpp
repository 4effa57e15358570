#include "glsl/language/function_table.h"

#include <array>
#include <functional>

#include "glsl/language/signatures.h"
#include "support/static_map.h"

namespace burnish::glsl {
namespace {

using enum Extension;
using enum ir::Scalar;
using ScalarRule = Pattern::ScalarRule;
using ShapeRule = Pattern::ShapeRule;

// ---- Patterns

constexpr Pattern fixed(Scalar scalar, uint32_t rows = 1, uint32_t columns = 1) {
  return {.fixed = static_cast<uint16_t>(numericType(scalar, rows, columns))};
}

// T's shape, of another scalar.
constexpr Pattern like(Scalar scalar) {
  return {.fixed = static_cast<uint16_t>(numericType(scalar)), .shape = ShapeRule::Same};
}

constexpr Pattern passed(Passing passing, Pattern pattern) {
  pattern.passing = passing;
  return pattern;
}

constexpr Pattern out(Pattern pattern) {
  return passed(Passing::Out, pattern);
}

constexpr Pattern as(Role role, Pattern pattern) {
  pattern.role = role;
  return pattern;
}

// An index or a count, whose precision says nothing of the result's.
constexpr Pattern aside(Pattern pattern) {
  pattern.givesPrecision = false;
  return pattern;
}

constexpr Pattern constant(Pattern pattern, Role role = Role::Plain) {
  pattern.isConstant = true;
  return aside(as(role, pattern));
}

constexpr Pattern kT = {.scalar = ScalarRule::Same, .shape = ShapeRule::Same};
constexpr Pattern kS = {.scalar = ScalarRule::Same};  // T's scalar.
constexpr Pattern kEach = as(Role::Widened, kS);
constexpr Pattern kUnsignedT = {.scalar = ScalarRule::Unsigned, .shape = ShapeRule::Same};
constexpr Pattern kSum = {.scalar = ScalarRule::Accumulator};
constexpr Pattern kUnsignedSum = {.scalar = ScalarRule::UnsignedAccumulator};
constexpr Pattern kTransposed = {.scalar = ScalarRule::Same, .shape = ShapeRule::Transposed};
constexpr Pattern kColumn = {.scalar = ScalarRule::Same, .shape = ShapeRule::Column};
constexpr Pattern kRow = {.scalar = ScalarRule::Same, .shape = ShapeRule::Row};
constexpr Pattern kVoid = {};
constexpr Pattern kBool = fixed(Bool);
constexpr Pattern kInt = fixed(I32);
constexpr Pattern kUint = fixed(U32);
constexpr Pattern kFloat = fixed(F32);
constexpr Pattern kVec2 = fixed(F32, 2);
constexpr Pattern kVec3 = fixed(F32, 3);
constexpr Pattern kVec4 = fixed(F32, 4);
constexpr Pattern kUvec2 = fixed(U32, 2);
constexpr Pattern kUvec4 = fixed(U32, 4);
constexpr Pattern kMat4x3 = fixed(F32, 3, 4);
constexpr Pattern kMemory = passed(Passing::Memory, kT);
constexpr Pattern kInput = passed(Passing::Interpolant, kT);
constexpr Pattern kScene = {.shape = ShapeRule::AccelerationStructure};
constexpr Pattern kQuery = {.shape = ShapeRule::RayQuery, .passing = Passing::Handle};
constexpr Pattern kHit = {.shape = ShapeRule::HitObject, .passing = Passing::Handle};
constexpr Pattern kTriangle = {.shape = ShapeRule::Triangle, .passing = Passing::Out};
constexpr Pattern kCommitted = constant(kBool, Role::Committed);
constexpr Pattern kPayload = constant(kInt, Role::RayPayload);
constexpr Pattern kAttributes = constant(kInt, Role::HitAttributes);
constexpr Pattern kCluster = constant(kUint, Role::ClusterSize);

constexpr Pattern kScope = constant(kInt, Role::Scope);
constexpr Pattern kStorages = constant(kInt, Role::StorageSemantics);
constexpr Pattern kSemantics = constant(kInt, Role::Semantics);
constexpr Pattern kSignedT = {.scalar = ScalarRule::Signed, .shape = ShapeRule::Same};
constexpr Pattern kSignedS = {.scalar = ScalarRule::Signed};
constexpr Pattern kPairOfS = {.fixed = kVec2.fixed, .scalar = ScalarRule::Same};
constexpr Pattern kTexel = {.fixed = kVec4.fixed, .scalar = ScalarRule::Same};
constexpr Pattern kAttachment = {.scalar = ScalarRule::Same, .shape = ShapeRule::Attachment};

constexpr Pattern eightOf(Scalar scalar) {
  return {.fixed = fixed(scalar).fixed, .shape = ShapeRule::Eight};
}

constexpr Pattern sixteenOf(Scalar scalar) {
  return {.fixed = fixed(scalar).fixed, .shape = ShapeRule::Sixteen};
}

// ---- What T ranges over

constexpr ScalarMask kFloats = scalarMask(F16, F32, F64);
constexpr ScalarMask kSigned = scalarMask(I8, I16, I32, I64);
constexpr ScalarMask kIntegers = kSigned | scalarMask(U8, U16, U32, U64);
constexpr ScalarMask kNumbers = kFloats | kIntegers;
constexpr ScalarMask kBools = scalarMask(Bool);
constexpr ScalarMask kWords = scalarMask(I32, U32);

constexpr ShapeMask kScalars = 0x0001;
constexpr ShapeMask kVectors = 0x000E;
constexpr ShapeMask kLanes = kScalars | kVectors;
constexpr ShapeMask kMatrices = 0xEEE0;
constexpr ShapeMask kSquares = 0x8420;

constexpr Generic kNone = {};
constexpr Generic kGenFloat = {kFloats, kLanes};
constexpr Generic kGenSingle = {scalarMask(F16, F32), kLanes};
constexpr Generic kGenNumber = {kNumbers, kLanes};
constexpr Generic kGenWord = {kWords, kLanes};
constexpr Generic kGenBits = {kIntegers | kBools, kLanes};
constexpr Generic kGenAny = {kNumbers | kBools, kLanes};
constexpr Generic kGenNarrow = {scalarMask(I8, U8, I16, U16), kLanes};
constexpr Generic kGen32Bits = {kWords | scalarMask(F32), kLanes};
constexpr Generic kTexels = {kWords | scalarMask(F32), kScalars};
constexpr ScalarMask kAtomicTexels = kWords | scalarMask(I64, U64);

constexpr Generic gen(Scalar scalar) {
  return {scalarMask(scalar), kLanes};
}

// ---- Where rows exist

constexpr StageMask kFragment = maskOf(Stage::Fragment);
constexpr StageMask kTracers = maskOf(Stage::RayGeneration, Stage::ClosestHit, Stage::Miss);

constexpr Availability k130 = since(130, 300);
constexpr Availability kBitCasts = since(330, 300, ARB_shader_bit_encoding, ARB_gpu_shader5);
constexpr Availability kShader5 = since(400, 310, ARB_gpu_shader5, MESA_shader_integer_functions);
constexpr Availability kExponents =
    since(400, 310, ARB_gpu_shader5, ARB_gpu_shader_fp64, MESA_shader_integer_functions);
constexpr Availability kPack4x8 = since(400, 310, ARB_shading_language_packing, ARB_gpu_shader5);
constexpr Availability kPackUnorm2x16 = since(400, 300, ARB_shading_language_packing, ARB_gpu_shader5);
constexpr Availability kPack2x16 = since(420, 300, ARB_shading_language_packing);
constexpr Availability kDerivatives = since(110, 300, OES_standard_derivatives).in(kFragment);
constexpr Availability kGroupDerivatives =
    with(KHR_compute_shader_derivatives, NV_compute_shader_derivatives).in(kWorkgroupStages);
constexpr Availability kDerivativeControl = since(450, kNever, ARB_derivative_control).in(kFragment);
constexpr Availability kInterpolation =
    since(400, 320, ARB_gpu_shader5, OES_shader_multisample_interpolation).in(kFragment);
constexpr Availability kGeometry = kAlways.in(maskOf(Stage::Geometry));
constexpr Availability kStreams = since(400, kNever, ARB_gpu_shader5).in(maskOf(Stage::Geometry));
constexpr Availability kBarriers = since(420, 310, ARB_compute_shader, ARB_shader_image_load_store);
constexpr Availability kAtomics = since(420, 310, ARB_shader_storage_buffer_object, ARB_compute_shader);
constexpr Availability kAtomics64 = with(EXT_shader_atomic_int64, NV_shader_atomic_int64, KHR_memory_scope_semantics);
constexpr Availability kImages = since(420, 310, ARB_shader_image_load_store);
constexpr Availability kImageAtomics = since(420, 320, ARB_shader_image_load_store, OES_shader_image_atomic);
constexpr Availability kGathers = since(400, 310, ARB_texture_gather, ARB_gpu_shader5);
constexpr Availability kSampleCounts = since(430, kNever, ARB_shader_texture_image_samples);
constexpr Availability kSparse2 = with(ARB_sparse_texture2);
constexpr Availability kSparseClamp = with(ARB_sparse_texture_clamp);
constexpr Availability kInt16 = arithmeticOf(I16);
constexpr Availability kInt64 = arithmeticOf(I64);
constexpr Availability kFloat16 = arithmeticOf(F16);
constexpr Availability kSized =
    with(EXT_shader_explicit_arithmetic_types_int8, EXT_shader_explicit_arithmetic_types_int16,
         EXT_shader_explicit_arithmetic_types_int32, EXT_shader_explicit_arithmetic_types_int64);
constexpr Availability kSubgroup = with(KHR_shader_subgroup_basic);
constexpr Availability kVote = with(KHR_shader_subgroup_vote);
constexpr Availability kBallot = with(KHR_shader_subgroup_ballot);
constexpr Availability kQuad = with(KHR_shader_subgroup_quad);
constexpr Availability kDot = with(EXT_integer_dot_product);
constexpr Availability kScoped = with(KHR_memory_scope_semantics);
constexpr Availability kSplit = with(EXT_split_barrier).in(kWorkgroupStages);
constexpr Availability kTiles = with(EXT_shader_tile_image).in(kFragment);
constexpr Availability kTracing = with(EXT_ray_tracing);
constexpr Availability kQueries = with(EXT_ray_query);
constexpr Availability kHitObjects = with(EXT_shader_invocation_reorder).in(kTracers);
constexpr Availability kReordering = kHitObjects.in(maskOf(Stage::RayGeneration));

// ---- Rows

struct Row : FunctionRow {
  constexpr Row(OpChoice choice, Generic range, Pattern returned, std::initializer_list<Pattern> taken,
                Availability where = kAlways)
      : FunctionRow{.ops = choice, .generic = range, .availability = where, .result = returned} {
    for (const Pattern& pattern : taken) parameters[parameterCount++] = pattern;
  }

  template <typename Detail = uint32_t>
  constexpr Row by(Form how, Detail value = {}) const {
    Row row = *this;
    row.form = how;
    row.detail = static_cast<uint32_t>(value);
    return row;
  }

  constexpr Row giving(ResultPrecision fixedPrecision) const {
    Row row = *this;
    row.precision = fixedPrecision;
    return row;
  }
  constexpr Row highp() const { return giving(ResultPrecision::High); }
  constexpr Row mediump() const { return giving(ResultPrecision::Medium); }
  constexpr Row lowp() const { return giving(ResultPrecision::Low); }
};

constexpr Row unary(OpChoice ops, Generic generic, Availability availability = kAlways) {
  return {ops, generic, kT, {kT}, availability};
}

constexpr Row comparison(OpChoice ops, ScalarMask scalars) {
  return {ops, {scalars, kVectors}, like(Bool), {kT, kT}};
}

constexpr Row bitCast(Scalar from, Scalar to, Availability availability) {
  return Row(Op::Bitcast, gen(from), like(to), {kT}, availability).highp();
}

constexpr Row repack(Op op, Pattern from, Pattern to, Availability availability) {
  return Row(op, kNone, to, {from}, availability).highp();
}

constexpr Row derivative(Op op, Availability availability) {
  return unary(op, kGenSingle, availability).by(Form::Derivative);
}

constexpr Row action(Op op, std::initializer_list<Pattern> parameters, Availability availability) {
  return {op, kNone, kVoid, parameters, availability};
}

using Semantics = spv::MemorySemantics;
constexpr uint32_t kAllMemory =
    Semantics::UniformMemory | Semantics::WorkgroupMemory | Semantics::ImageMemory | Semantics::AtomicCounterMemory;

constexpr Row barrier(Op op, spv::Scope scope, uint32_t memory, Availability availability) {
  const uint32_t semantics = memory == 0 ? 0 : memory | Semantics::AcquireRelease;
  return action(op, {}, availability).by(Form::Barrier, indexOf(scope) << kBarrierScopeShift | semantics);
}

constexpr Row atomic(OpChoice ops, ScalarMask scalars, Availability availability) {
  const auto taking = [&](Pattern result, std::initializer_list<Pattern> parameters) {
    return Row(ops, {scalars, kScalars}, result, parameters, availability).by(Form::Atomic);
  };
  switch (ops.forUnsigned) {
    case Op::AtomicLoad: return taking(kT, {passed(Passing::ReadMemory, kT)}).highp();
    case Op::AtomicStore: return taking(kVoid, {passed(Passing::WrittenMemory, kT), kT});
    case Op::AtomicCompareExchange: return taking(kT, {kMemory, kT, kT}).highp();
    default: return taking(kT, {kMemory, kT}).highp();
  }
}

constexpr Row onImage(Form form, Op op, Availability availability, uint32_t detail = 0) {
  return action(op, {}, availability).by(form, detail);
}

constexpr Row sample(uint32_t features, Availability availability = k130) {
  return onImage(Form::Sample, Op::None, availability, features);
}

constexpr Row halfBarrier(Op op, uint32_t ordering) {
  return action(op, {}, kSplit)
      .by(Form::Barrier, indexOf(spv::Scope::Workgroup) << kBarrierScopeShift | Semantics::WorkgroupMemory | ordering);
}

template <typename... Extensions>
constexpr Row parameterized(Op op, Extensions... extensions) {
  return action(op, {}, with(extensions...)).by(Form::Parameterized);
}

constexpr Row narrowBits(OpChoice ops, Pattern result, std::initializer_list<Pattern> parameters) {
  return Row(ops, kGenNarrow, result, parameters, kShader5).by(Form::NarrowBits);
}

constexpr Row imageAtomic(OpChoice ops, ScalarMask scalars = kAtomicTexels, Availability availability = kImageAtomics) {
  return Row(ops, {scalars, kScalars}, kVoid, {}, availability).by(Form::ImageAtomic).highp();
}

constexpr Row subgroup(OpChoice ops, Generic generic, Pattern result, std::initializer_list<Pattern> parameters,
                       Availability availability) {
  return Row(ops, generic, result, parameters, availability).by(Form::Scoped, spv::Scope::Subgroup);
}

constexpr Row shuffle(Op op, Availability availability, Role role = Role::Plain) {
  return subgroup(op, kGenAny, kT, {kT, aside(as(role, kUint))}, availability);
}

constexpr Row scan(OpChoice ops, Generic generic, spv::GroupOperation operation) {
  const bool isClustered = operation == spv::GroupOperation::ClusteredReduce;
  const Row row = isClustered ? Row(ops, generic, kT, {kT, kCluster}, with(KHR_shader_subgroup_clustered))
                              : unary(ops, generic, with(KHR_shader_subgroup_arithmetic));
  return row.by(Form::Scan, operation);
}

constexpr Row bitCount(spv::GroupOperation operation) {
  return Row(Op::GroupNonUniformBallotBitCount, kNone, kUint, {kUvec4}, kBallot).by(Form::Scan, operation).highp();
}

constexpr Row clock(Pattern result, spv::Scope scope, Extension extension) {
  return Row(Op::ReadClockKHR, kNone, result, {}, with(extension)).by(Form::Scoped, scope).highp();
}

constexpr Row integerDot(Op op, Pattern result, std::initializer_list<Pattern> parameters) {
  return Row(op, {kSigned, kVectors}, result, parameters, kDot).by(Form::IntegerDot).highp();
}

constexpr Row packedDot(Op op, Pattern result, std::initializer_list<Pattern> parameters) {
  return Row(op, kNone, result, parameters, kDot).by(Form::IntegerDot).highp();
}

constexpr Row ofRay(Op op, Pattern result) {
  return {op, kNone, result, {kQuery}, kQueries};
}

constexpr Row ofIntersection(Op op, Pattern result) {
  return {op, kNone, result, {kQuery, kCommitted}, kQueries};
}

constexpr Row ofHit(Op op, Pattern result) {
  return {op, kNone, result, {kHit}, kHitObjects};
}

constexpr OpChoice kMin = {Op::FMin, Op::SMin, Op::UMin};
constexpr OpChoice kMax = {Op::FMax, Op::SMax, Op::UMax};
constexpr OpChoice kClampOps = {Op::FClamp, Op::SClamp, Op::UClamp};
constexpr OpChoice kAtomicAdd = {Op::AtomicFAddEXT, Op::AtomicIAdd, Op::AtomicIAdd};
constexpr OpChoice kAtomicMin = {Op::AtomicFMinEXT, Op::AtomicSMin, Op::AtomicUMin};
constexpr OpChoice kAtomicMax = {Op::AtomicFMaxEXT, Op::AtomicSMax, Op::AtomicUMax};

// ---- Vendors' rows

constexpr Pattern kOlderHit = {.shape = ShapeRule::OlderHitObject, .passing = Passing::Handle};
constexpr Pattern kOlderAttributes = constant(kInt, Role::OlderHitAttributes);
constexpr Pattern kTwoPoints = {.fixed = kVec3.fixed, .shape = ShapeRule::Pair, .passing = Passing::Out};
constexpr Pattern kTwoRadii = {.fixed = kFloat.fixed, .shape = ShapeRule::Pair, .passing = Passing::Out};
constexpr Pattern kSampler2D = {.shape = ShapeRule::Sampler2D};

constexpr Generic kGenWideSigned = {scalarMask(I16, I32, I64), kLanes};
constexpr Generic kGenWideUnsigned = {scalarMask(U16, U32, U64), kLanes};
constexpr Generic kGenWideInteger = {kGenWideSigned.scalars | kGenWideUnsigned.scalars, kLanes};

constexpr Availability kOlderTracing = with(NV_ray_tracing);
constexpr Availability kOlderHitObjects = with(NV_shader_invocation_reorder).in(kTracers);
constexpr Availability kOlderReordering = kOlderHitObjects.in(maskOf(Stage::RayGeneration));
constexpr Availability kSpheres = with(NV_linear_swept_spheres);
constexpr Availability kClusters = with(NV_cluster_acceleration_structure);
constexpr Availability kPartitions = with(NV_shader_subgroup_partitioned);
constexpr Availability kFootprints = with(NV_shader_texture_footprint);
constexpr Availability kGatherLevels = with(AMD_texture_gather_bias_lod);
constexpr Availability kImageLevels = with(AMD_shader_image_load_store_lod);
constexpr Availability kIntegers2 = with(INTEL_shader_integer_functions2);

constexpr Row ofThree(OpChoice ops, uint32_t isMedian) {
  const Generic generic = {kGen32Bits.scalars | scalarMask(F16, I16, U16), kLanes};
  return Row(ops, generic, kT, {kT, kT, kT}, with(AMD_shader_trinary_minmax)).by(Form::OfThree, isMedian);
}

constexpr Row extended(ExtendedSet set, uint32_t number, Generic generic, Pattern result,
                       std::initializer_list<Pattern> parameters) {
  constexpr Availability kOfSet[] = {with(AMD_shader_ballot), with(AMD_gcn_shader),
                                     with(AMD_shader_explicit_vertex_parameter).in(kFragment)};
  return Row(Op::Intrinsic, generic, result, parameters, kOfSet[indexOf(set)])
      .by(Form::Extended, indexOf(set) << kExtendedSetShift | number)
      .highp();
}

constexpr Row laneScan(OpChoice ops, spv::GroupOperation operation) {
  return unary(ops, {kFloats | kGenWideInteger.scalars, kLanes}, with(AMD_shader_ballot))
      .by(Form::LaneScan, operation)
      .highp();
}

constexpr Row partitioned(OpChoice ops, Generic generic, spv::GroupOperation operation) {
  return Row(ops, generic, kT, {kT, aside(kUvec4)}, kPartitions).by(Form::Scan, operation);
}

// On two or four 16-bit floats at once.
constexpr Row onHalves(Row row) {
  row.generic = {scalarMask(F16), 1 << shapeOf(numericType(F16, 2)) | 1 << shapeOf(numericType(F16, 4))};
  row.availability = with(NV_shader_atomic_fp16_vector);
  return row;
}

constexpr Row ofOlderHit(Op op, Pattern result, Availability availability = kOlderHitObjects) {
  return {op, kNone, result, {kOlderHit}, availability.in(kTracers)};
}

constexpr Row ofSphere(Op op, Pattern result) {
  return {op, kNone, result, {kQuery, kCommitted}, kSpheres};
}

constexpr Row ofMicroTriangle(Op op, Pattern result) {
  const StageMask stages = maskOf(Stage::RayGeneration, Stage::Compute, Stage::Mesh);
  return {op, kNone, result, {kScene, kInt, kInt, kInt, fixed(I32, 2)}, with(NV_displacement_micromap).in(stages)};
}

constexpr Row footprint(uint32_t features) {
  return onImage(Form::Footprint, Op::ImageSampleFootprintNV, kFootprints, features).highp();
}

constexpr Row weighted(ShapeRule weights) {
  return {Op::ImageSampleWeightedQCOM,
          kNone,
          kVec4,
          {kSampler2D, aside(kVec2), aside({.shape = weights})},
          with(QCOM_image_processing)};
}

constexpr Row blockMatch(Op op, Extension extension) {
  return {op, kNone, kVec4, {kSampler2D, aside(kUvec2), kSampler2D, aside(kUvec2), aside(kUvec2)}, with(extension)};
}

constexpr Row patternGather(uint32_t mode, uint32_t features) {
  return sample(kGather | features | (mode + 1) << kGatherPatternShift, with(QCOM_image_processing3));
}

// Rows that come in pairs.
// clang-format off
#define INTEGER_ATOMICS(name, ops) \
  {name, atomic(ops, kWords, kAtomics)}, {name, atomic(ops, scalarMask(I64, U64), kAtomics64)}
#define PACK_AND_UNPACK(name, lanes, whole, availability) \
  {name, repack(Op::Bitcast, lanes, whole, availability)}, {"un" name, repack(Op::Bitcast, whole, lanes, availability)}
// The same bits as integers of another width, signed and unsigned.
#define RESIZES(name, from, fromLanes, to, toLanes) \
  {name, repack(Op::Bitcast, fixed(from, fromLanes), fixed(to, toLanes), kSized)}, \
  {name, repack(Op::Bitcast, fixed(unsignedOf(from), fromLanes), fixed(unsignedOf(to), toLanes), kSized)}
// clang-format on

constexpr Named<FunctionRow> kRows[] = {
#include "glsl/language/extension_functions.inc"
#include "glsl/language/functions.inc"
#include "glsl/language/vendor_functions.inc"
};

constexpr auto kFunctions = makeStaticMap<kRows>();

// ---- OpenGL

constexpr Pattern kCounter = {.shape = ShapeRule::Counter, .passing = Passing::Handle};
constexpr Availability kCounters = since(420, 310, ARB_shader_atomic_counters);
constexpr Availability kOpenGlSampleCounts = since(450, kNever, ARB_shader_texture_image_samples);

constexpr Row named(Op op, Pattern result, std::initializer_list<Pattern> parameters, Availability availability) {
  return Row(op, kNone, result, parameters, availability).by(Form::Named);
}

constexpr Row noise(Pattern result) {
  return Row(Op::NamedCall, gen(F32), result, {kT}, since(110, kNever)).by(Form::Named);
}

constexpr Row counter(Op op, std::initializer_list<Pattern> parameters, Availability availability) {
  return Row(op, kNone, kUint, parameters, availability).by(Form::Counter).highp();
}

constexpr Named<FunctionRow> kOpenGlRows[] = {
#include "glsl/language/opengl_functions.inc"
};

constexpr auto kOpenGlFunctions = makeStaticMap<kOpenGlRows>();

constexpr size_t kRowCount = kFunctions.size() + kOpenGlFunctions.size();

constexpr const FunctionRow& rowAt(size_t number) {
  return number < kFunctions.size() ? kFunctions.valueAt(number) : kOpenGlFunctions.valueAt(number - kFunctions.size());
}

constexpr uint32_t kLinksOfRow = 4;  // One for each operation of its OpChoice.

// For each operation a linked list of its rows. Links count from one, and zero is the end.
struct RowsByOp {
  std::array<uint16_t, indexOf(Op::Count)> first = {};
  std::array<uint16_t, kLinksOfRow* kRowCount + 1> next = {};
};

constexpr RowsByOp kRowsByOp = [] {
  RowsByOp lists;
  for (size_t number = kRowCount; number-- > 0;) {
    const OpChoice& ops = rowAt(number).ops;
    size_t link = kLinksOfRow * number;
    for (const Op op : {ops.forFloat, ops.forSigned, ops.forUnsigned, ops.forBool}) {
      uint16_t& first = lists.first[indexOf(op)];
      if (first != 0 && (first - 1U) / kLinksOfRow == number) continue;
      lists.next[++link] = first;
      first = static_cast<uint16_t>(link);
    }
  }
  return lists;
}();

}  // namespace

std::span<const FunctionRow> findFunctionRows(HashedName name, const Language& language, Arena& arena) {
  if (!language.dialect.hasOpenGlNames) return kFunctions.findAll(name);
  if (const std::span<const FunctionRow> rows = kOpenGlFunctions.findAll(name); !rows.empty()) return rows;
  if (const std::span<const FunctionRow> rows = kFunctions.findAll(name); !rows.empty()) return rows;
  const std::optional<FunctionRow> row = describeLegacyTexture(name.text(), language);
  if (!row) return {};
  return {arena.make<FunctionRow>(*row), 1};
}

void offerBuiltInFunctions(ClosestName& closest) {
  closest.considerAll(kFunctions);
}

std::span<const FunctionRow* const> functionRowsOf(Arena& arena, Op op) {
  List<const FunctionRow*> rows(arena);
  for (uint32_t link = kRowsByOp.first[indexOf(op)]; link != 0; link = kRowsByOp.next[link]) {
    rows.push(&rowAt((link - 1) / kLinksOfRow));
  }
  return rows.span();
}

std::string_view nameOf(const FunctionRow& row) {
  const FunctionRow* first = &kFunctions.valueAt(0);
  const bool isVulkans = !std::less()(&row, first) && std::less()(&row, first + kFunctions.size());
  return isVulkans ? kFunctions.nameAt(&row - first) : kOpenGlFunctions.nameAt(&row - &kOpenGlFunctions.valueAt(0));
}

}  // namespace burnish::glsl
