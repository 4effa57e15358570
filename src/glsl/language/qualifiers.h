#pragma once

#include <cstdint>
#include <string_view>

#include "glsl/language/language.h"

namespace burnish::glsl {

enum class Storage : uint8_t {
  None,
  In,
  Out,
  InOut,
  Uniform,
  Buffer,
  Shared,
  TaskPayload,
  RayPayload,
  RayPayloadIn,
  HitAttribute,
  CallableData,
  CallableDataIn,
  HitObjectAttribute,
  OlderHitObjectAttribute,  // NVIDIA's.
  TileImage,
  ResourceHeap,
  SamplerHeap,
  Spirv,  // spirv_storage_class(...).
};

constexpr bool isVarying(Storage storage) {
  return storage == Storage::In || storage == Storage::Out;
}

// Uniform and buffer variables and blocks.
constexpr bool isResource(Storage storage) {
  return storage == Storage::Uniform || storage == Storage::Buffer;
}

constexpr bool isHeap(Storage storage) {
  return storage == Storage::ResourceHeap || storage == Storage::SamplerHeap;
}

enum class Precision : uint8_t { None, Low, Medium, High };

// The qualifiers that are simply there or not, as bits.
struct Qualifier {
  enum : uint32_t {
    Const = 1 << 0,
    Precise = 1 << 1,
    Invariant = 1 << 2,
    NonUniform = 1 << 3,

    Smooth = 1 << 4,
    Flat = 1 << 5,
    NoPerspective = 1 << 6,
    PerVertex = 1 << 7,
    Centroid = 1 << 8,
    Sample = 1 << 9,
    Patch = 1 << 10,
    PerPrimitive = 1 << 11,

    Coherent = 1 << 12,
    Volatile = 1 << 13,
    Restrict = 1 << 14,
    ReadOnly = 1 << 15,
    WriteOnly = 1 << 16,
    DeviceCoherent = 1 << 17,
    WorkgroupCoherent = 1 << 18,
    SubgroupCoherent = 1 << 19,
    ShaderCallCoherent = 1 << 20,
    NonPrivate = 1 << 21,
    Nontemporal = 1 << 22,
    SpirvByReference = 1 << 23,
    SpirvLiteral = 1 << 24,
    Explicit = 1 << 25,
    PerView = 1 << 26,
    PerTask = 1 << 27,

    Interpolation = Smooth | Flat | NoPerspective | PerVertex | Explicit,
    Auxiliary = Centroid | Sample | Patch | PerPrimitive,
    AnyCoherent = Coherent | DeviceCoherent | WorkgroupCoherent | SubgroupCoherent | ShaderCallCoherent,
    OfAccess = AnyCoherent | Volatile | NonPrivate | Nontemporal,  // These say how each access is made.
    Memory = OfAccess | Restrict | ReadOnly | WriteOnly,
  };
};

struct QualifierRow {
  uint32_t bit = 0;  // Of Qualifier. A row has this, a storage or a precision.
  Storage storage = Storage::None;
  Precision precision = Precision::None;
  bool isLegacy = false;  // `attribute` and `varying`.
  Availability keyword;   // Where the word is a keyword.
  StageMask stages = kAllStages;
};

// Every qualifier that is one word; `layout` is not among them.
enum class QualifierKeyword : uint8_t { None = 0xFF };

// None when the name is no qualifier in this version with these extensions, and so is free for other uses.
QualifierKeyword findQualifierKeyword(HashedName name, const Language& language);
bool isQualifierSomewhere(HashedName name);

const QualifierRow& rowOf(QualifierKeyword keyword);

std::string_view spell(QualifierKeyword keyword);
std::string_view spell(Storage storage);
// The first of these bits of Qualifier.
std::string_view spellQualifier(uint32_t bits);

}  // namespace burnish::glsl
