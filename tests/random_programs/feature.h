#pragma once

#include <cstdint>

namespace burnish::test {

// What a program may use beyond arithmetic and control flow, a bit each.
using Features = uint32_t;

constexpr Features kManyLanes = 1 << 0;  // several invocations, which the macro LANE tells apart
constexpr Features kStores = 1 << 1;     // to buffers
constexpr Features kSubgroups = 1 << 2;
constexpr Features kSharedMemory = 1 << 3;
constexpr Features kDerivatives = 1 << 4;
constexpr Features kDiscard = 1 << 5;
constexpr Features kDemotes = 1 << 6;  // a discarded invocation stays to help with derivatives
constexpr Features kTextures = 1 << 7;
constexpr Features kNonUniform = 1 << 8;
constexpr Features kRareBuffers = 1 << 9;  // which only some paths read, or which are volatile or coherent
constexpr Features kReferences = 1 << 10;
constexpr Features kMemoryModel = 1 << 11;
constexpr Features kUnwritten = 1 << 12;
constexpr Features kPrecise = 1 << 13;
constexpr Features kMediump = 1 << 14;
constexpr Features kSmallStorage = 1 << 15;
constexpr Features kNoPerspective = 1 << 16;

// This one comes and goes within a program: all invocations are sure to run the statement, together.
constexpr Features kTogether = 1 << 17;

constexpr bool hasAll(Features features, Features wanted) {
  return (features & wanted) == wanted;
}

}  // namespace burnish::test
