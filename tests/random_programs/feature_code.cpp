#include "random_programs/feature_code.h"

#include <span>

#include "support/text.h"

namespace burnish::test {
namespace {

struct FeatureLine {
  Features needs;
  std::string_view text;
};

constexpr FeatureLine kDirectives[] = {
    {0, "#extension GL_EXT_control_flow_attributes : require"},
    {kSubgroups, "#extension GL_KHR_shader_subgroup_arithmetic : require"},
    {kSubgroups, "#extension GL_KHR_shader_subgroup_ballot : require"},
    {kSubgroups, "#extension GL_KHR_shader_subgroup_vote : require"},
    {kNonUniform, "#extension GL_EXT_nonuniform_qualifier : require"},
    {kReferences, "#extension GL_EXT_buffer_reference : require"},
    {kSmallStorage, "#extension GL_EXT_shader_16bit_storage : require"},
    {kMemoryModel, "#extension GL_KHR_memory_scope_semantics : require"},
    {kMemoryModel, "#pragma use_vulkan_memory_model"},
};

constexpr FeatureLine kDeclarations[] = {
    {kSharedMemory, "shared uint exchange[8];"},
    {kRareBuffers, "layout(std140, binding = 4) uniform Tint { ivec4 value; } tint;"},
    {kRareBuffers, "layout(std430, binding = 6) buffer Signal { volatile int flag; volatile int slots[8]; } signal;"},
    {kRareBuffers, "layout(std430, binding = 7) coherent buffer Mail { int value; } mail;"},
    {kSmallStorage, "layout(std430, binding = 5) readonly buffer Small { int value; float16_t unused; } small;"},
    {kTextures, "layout(binding = 8) uniform sampler2D maps[4];"},
    {kTextures, "float red(sampler2D map, float x) { return textureLod(map, vec2(x, 1.0), 0.0).r; }"},
    {kNonUniform, "layout(std430, binding = 12) readonly buffer Bank { ivec4 value; } banks[4];"},
    {kNonUniform, "nonuniformEXT int slotOf(int key) { return key & 3; }"},
    {kNonUniform, "int readBank(nonuniformEXT int slot) { return banks[slot].value.y; }"},
    {kNonUniform, "struct Material { int bank; int map; };"},
    {kNonUniform, "const Material kMaterials[2] = Material[2](Material(1, 3), Material(2, 0));"},
    {kReferences, "layout(buffer_reference) buffer Heap;"},
    {kReferences, "layout(buffer_reference, std430) buffer Heap { Heap next; ivec4 lanes[8]; };"},
    {kReferences, "layout(push_constant) uniform Push { Heap first, second, rare, signal, mail; } push;"},
    {kReferences, "Heap cursor = push.first;"},
    {kReferences, "Heap follow(Heap from, int steps) { while (steps-- > 0) from = from.next; return from; }"},
    {kReferences | kMemoryModel, "int poll(volatile Heap at) { return at.lanes[0].x + at.lanes[0].x; }"},
    {kReferences | kMemoryModel, "int receive(coherent Heap at) { return at.lanes[1].y; }"},
    {kPrecise, "float kept = 0.0;"},
    {kPrecise, "void keep(float x) { kept = x; }"},
    {kPrecise, "float recall() { return kept; }"},
    {kPrecise, "struct Exact { float loose; precise float value; };"},
    {kPrecise, "void scale(float x, precise out float scaled) { scaled = x * 0.3 + 0.7; }"},
    {kPrecise, "precise float shifted(float x) { return x * 0.7 - 0.3; }"},
};

constexpr Operation needing(Features needs, std::string_view bases, std::string_view shapes, std::string_view pattern) {
  return {bases, shapes, pattern, Growth::Largest, needs};
}

constexpr Features kManyMaps = kTextures | kNonUniform;

constexpr Operation kFeatureOperations[] = {
    needing(kManyLanes, "b", "s", "(((LANE + $i) & 3) != 0)"),
    needing(kManyLanes, "b", "s", "(LANE < ($i & 7))"),
    needing(kManyLanes, "iu", "sv", "($T + $t(LANE))"),

    needing(kSubgroups, "iu", "sv", "subgroupAdd($T)"),
    needing(kSubgroups, "iu", "sv", "subgroupAdd($K)"),
    needing(kSubgroups, "iu", "sv", "subgroupExclusiveAdd($T)"),
    needing(kSubgroups, "iu", "sv", "subgroupMax($T + $t(LANE))"),
    needing(kSubgroups, "iu", "sv", "subgroupXor($T)"),
    needing(kSubgroups, "iuf", "sv", "subgroupBroadcastFirst($T)"),
    needing(kSubgroups, "iu", "s", "$t(subgroupBallot($b).x)"),
    needing(kSubgroups, "iu", "s", "$t(subgroupBallot(true).x)"),
    needing(kSubgroups, "b", "s", "subgroupAny($b)"),
    needing(kSubgroups, "b", "s", "subgroupAll($b)"),
    needing(kSubgroups, "b", "s", "subgroupElect()"),

    needing(kRareBuffers, "iu", "sv", "($T + $t(tint.value))"),
    needing(kRareBuffers, "iu", "sv", "($b$; ? $t(tint.value) : $T)"),
    needing(kRareBuffers, "b", "s", "($b$; && tint.value.y > 2)"),
    needing(kRareBuffers, "i", "s", "($T ^ mail.value)"),
    needing(kSmallStorage, "i", "s", "($T - small.value)"),

    needing(kTextures, "if", "sv", "$t(textureLod(maps[0], vec2($f, $f), 0.0))"),
    needing(kTextures, "f", "s", "red(maps[1], $f)"),
    needing(kManyMaps, "if", "sv", "$t(textureLod(maps[nonuniformEXT(($i + LANE) & 3)], vec2($f), 0.0))"),
    needing(kManyMaps, "if", "sv", "$t(textureLod(maps[nonuniformEXT(LANE) / 2], vec2($f), 0.0))"),
    needing(kManyMaps, "if", "sv", "$t(textureLod(maps[nonuniformEXT($u + uint(LANE)) % 4u], vec2(0.5), 0.0))"),
    needing(kManyMaps, "if", "sv", "$t(textureLod(maps[slotOf($i + LANE)], vec2(0.5), 0.0))"),
    needing(kManyMaps, "if", "sv", "$t(textureLod(maps[kMaterials[nonuniformEXT(LANE & 1)].map], vec2($f), 0.0))"),
    needing(kNonUniform, "iu", "sv", "$t(banks[nonuniformEXT($i + LANE) & 3].value + 1)"),
    needing(kNonUniform, "iu", "sv", "$t(banks[uniforms.ints[nonuniformEXT(LANE) >> 1] & 3].value + 1)"),
    needing(kNonUniform, "iu", "sv", "$t(banks[3 - (-nonuniformEXT(LANE) * $i & 3)].value + 1)"),
    needing(kNonUniform, "i", "s", "readBank(($i + LANE) & 3)"),

    needing(kReferences, "iu", "sv", "($T + $t(push.rare.lanes[2]))"),
    needing(kReferences, "iu", "sv", "($b$; ? $t(push.rare.lanes[LANE]) : $T)"),
};

constexpr Operation statements(Features needs, std::string_view base, std::string_view pattern) {
  return needing(needs, base, "s", pattern);
}

// A result that is rounded reaches the hash as its bits. Its addend keeps it from being a zero of either sign.
// Its operand passes through `keep`, because glslang folds constants in double precision, and may hang when it follows
// `precise` back through structs.
constexpr Operation kFeatureStatements[] = {
    statements(kSubgroups, "", "subgroupBarrier();"),
    statements(kSubgroups, "i", "int v@ = subgroupAdd(LANE);\nif ($b) v@ -= subgroupAdd(LANE);"),
    statements(kSubgroups, "i", "int s@ = subgroupMax(LANE);\nint v@ = 0;\nif ($b) v@ = s@;"),
    statements(kSharedMemory | kTogether, "u",
               "exchange[LANE] = $u;\nbarrier();\nuint v@ = exchange[(LANE + 3) & 7];\nbarrier();"),
    statements(kDerivatives | kTogether, "f", "float v@ = clamp(dFdx($f + float(LANE & 5)), -64.0, 64.0);"),
    statements(kDerivatives | kTogether, "f",
               "float d@ = dFdy($f + float(LANE));\nfloat v@ = 0.0;\nif ($;LANE > ($i & 7)) v@ = floor(d@ / 4.0);"),
    statements(kDerivatives | kTogether | kTextures, "f",
               "vec4 t@ = texture(maps[2], vec2($f, LANE));\nfloat v@ = 1.0;\nif ($;LANE != ($i & 7)) v@ = t@.g;"),
    statements(kDiscard, "", "if (LANE == ($i & 7)) discard;"),

    statements(kRareBuffers, "i", "int v@ = signal.flag;\nv@ += signal.flag;"),
    statements(kRareBuffers, "i", "int v@ = $i;\nif ($;$b) v@ += tint.value.z;"),
    statements(kRareBuffers | kStores, "", "signal.slots[LANE] = $i;\nsignal.slots[LANE] = 1;"),
    statements(kNonUniform, "i", "nonuniformEXT int n@ = ($i + LANE) & 3;\nint v@ = banks[n@].value.x;"),
    statements(kNonUniform, "i", "nonuniformEXT int n@ = 0;\nif ($b) n@ = LANE >> 1;\nint v@ = banks[n@ ^ 1].value.z;"),

    statements(kReferences, "", "cursor = $b ? cursor.next : push.second;"),
    statements(kReferences, "", "int n@ = $i & 3;\ncursor = follow(cursor, n@);"),
    statements(kReferences | kMemoryModel, "i", "int v@ = poll(push.signal);"),
    statements(kReferences | kMemoryModel, "i", "int v@ = receive(push.mail);"),
    statements(kReferences | kMemoryModel, "i",
               "volatile Heap r@ = push.signal;\nint v@ = r@.lanes[1].x;\nv@ ^= r@.lanes[1].x;"),
    statements(kReferences | kMemoryModel, "i", "coherent Heap r@ = push.mail;\nint v@ = r@.lanes[LANE].z;"),

    statements(kPrecise, "", "keep($f);\nprecise float p@ = recall() * 0.1 + 0.7;\nhash += floatBitsToUint(p@);"),
    statements(kPrecise, "",
               "keep($f);\nfloat t@ = recall() * 0.3;\nprecise float p@ = t@ - 0.7;\nhash += floatBitsToUint(p@);"),
    statements(kPrecise, "",
               "keep($f);\nExact e@;\ne@.value = recall() * 0.1 - 0.3;\nhash += floatBitsToUint(e@.value);"),
    statements(kPrecise, "", "float p@;\nscale($f, p@);\nhash += floatBitsToUint(p@);"),
    statements(kPrecise, "", "float p@ = shifted($f);\nhash += floatBitsToUint(p@);"),
    statements(kMediump, "i", "int w@ = $i;\nmediump int m@ = w@ & 127;\nint v@ = m@ + m@;\nv@ *= 70001;"),
    statements(kMediump, "f", "float w@ = $f;\nmediump float m@ = w@;\nfloat v@ = max(m@, 1.0);"),
    statements(kMediump, "i", "int w@ = $i;\nmediump int m@ = w@ & 127;\nint v@ = m@;\nif ($;$b) v@ = w@ + 70001;"),
};

Node linesFor(std::span<const FeatureLine> lines, Features features) {
  Node node;
  for (const FeatureLine& line : lines) {
    if (hasAll(features, line.needs)) node << Node{.text = concat(line.text, "\n"), .optional = true};
  }
  return node;
}

template <typename Fits>
const Operation* pickRow(std::span<const Operation> rows, Features features, Random& random, const Fits& fits) {
  std::vector<const Operation*> candidates;
  for (const Operation& row : rows) {
    if (hasAll(features, row.needs) && fits(row)) candidates.push_back(&row);
  }
  return candidates.empty() ? nullptr : random.pick(candidates);
}

}  // namespace

Node featureDirectives(Features features) {
  return linesFor(kDirectives, features);
}

Node featureDeclarations(Features features) {
  return linesFor(kDeclarations, features);
}

const Operation* pickFeatureOperation(const Type& result, Features features, Random& random) {
  return pickRow(kFeatureOperations, features, random, [&](const Operation& row) { return row.makes(result); });
}

const Operation* pickFeatureStatements(Features features, Random& random) {
  return pickRow(kFeatureStatements, features, random, [](const Operation&) { return true; });
}

}  // namespace burnish::test
