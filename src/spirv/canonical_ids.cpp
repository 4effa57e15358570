#include "spirv/canonical_ids.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "spirv/read/binary.h"
#include "support/id_table.h"

namespace burnish::spirv {
namespace {

// Modules share ids only if they draw them from the same range, so all but very large ones use this.
constexpr uint32_t kUsualIdRange = 1U << 14;
// How many of the instructions before it decide the id of one in a function.
constexpr uint32_t kContextLength = 4;

// The numbers from 1 to a count, each of which is given out once.
class FreeIds {
 public:
  FreeIds(Arena& arena, uint32_t count) : next_(arena.filled<uint32_t>(count)) {
    std::iota(next_.begin(), next_.end(), 0);
  }

  // The first that is free, from the one that the hash names on.
  uint32_t take(uint32_t hash) {
    const auto count = static_cast<uint32_t>(next_.size());
    uint32_t at = hash % count;
    for (; next_[at] != at; at = next_[at]) next_[at] = next_[next_[at]];
    next_[at] = (at + 1) % count;
    return at + 1;
  }

 private:
  std::span<uint32_t> next_;  // Itself if it is free, and else a later one.
};

// A declaration is known by its operands and its decorations. An instruction of a function is known by the declarations
// that it uses and by its neighbours, so a change in the code moves only the ids nearby.
std::span<const uint32_t> hashResults(Arena& arena, Binary& binary) {
  const std::span<uint32_t> hashes = arena.filled<uint32_t>(binary.bound());
  const std::span<uint32_t> declared = arena.filled<uint32_t>(binary.bound());
  uint32_t recent[kContextLength] = {};
  bool isInCode = false;
  for (const Instruction& inst : binary.instructions()) {
    const std::span<const bool> isId = binary.findIds(inst);
    uint32_t hash = 0;
    for (uint32_t at = 0; at < inst.count; ++at) {
      if (isId[at]) binary.definitionOf(inst[at], inst);
      hash = mixHash(hash, isId[at] ? declared[inst[at]] : inst[at]);
    }
    isInCode |= inst.op == Op::Function;
    if (inst.op == Op::Decorate || inst.op == Op::MemberDecorate) hashes[inst[1]] += hash;
    if (inst.firstOperand == 1) continue;
    const uint32_t id = inst[inst.firstOperand - 1U];
    if (isInCode) {
      hashes[id] = std::accumulate(std::begin(recent), std::end(recent), hash, mixHash);
      *std::shift_left(std::begin(recent), std::end(recent), 1) = hash;
    } else {
      declared[id] = hashes[id] = mixHash(hash, hashes[id]);
    }
  }
  return hashes;
}

}  // namespace

std::span<const uint32_t> withCanonicalIds(Arena& arena, std::span<const uint32_t> words, uint32_t mostIds) {
  Binary binary(arena, {reinterpret_cast<const char*>(words.data()), words.size_bytes()});
  const std::span<const uint32_t> hashes = hashResults(arena, binary);
  const uint32_t range = std::max(kUsualIdRange, std::bit_ceil(2 * binary.bound()));
  FreeIds unused(arena, std::min({range, mostIds, kLargestId}) - 1);
  const std::span<uint32_t> newIds = arena.filled<uint32_t>(binary.bound());
  for (const Instruction& inst : binary.instructions()) {
    if (inst.firstOperand == 1) continue;
    const uint32_t id = inst[inst.firstOperand - 1U];
    newIds[id] = unused.take(hashes[id]);
  }

  List<uint32_t> result(arena);
  result.append(words.first(kHeaderWords));
  result[kBoundWord] = std::ranges::max(newIds) + 1;
  for (const Instruction& inst : binary.instructions()) {
    const std::span<const bool> isId = binary.findIds(inst);
    for (uint32_t at = 0; at < inst.count; ++at) result.push(isId[at] ? newIds[inst[at]] : inst[at]);
  }
  return result.span();
}

}  // namespace burnish::spirv
