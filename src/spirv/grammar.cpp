#include "spirv/grammar.h"

#include <algorithm>
#include <array>
#include <type_traits>

#include "support/list.h"

namespace burnish::spirv {
namespace {

using C = spv::Capability;
using K = OperandKind;
using Q = Quantity;

#include "spirv/grammar_tables.inc"

static_assert(std::size(kInstructions) == indexOf(ir::kFirstOwnOp));

template <typename Row, typename Key>
const Row* findSorted(std::span<const Row> rows, Key Row::*key, uint32_t wanted) {
  const auto found = std::partition_point(rows.begin(), rows.end(), [&](const Row& row) { return row.*key < wanted; });
  return found != rows.end() && (*found).*key == wanted ? &*found : nullptr;
}

// For each of the common opcodes, its row from one.
constexpr auto kRowOfOpcode = [] {
  std::array<uint16_t, 512> rows{};
  for (uint16_t row = 0; kInstructions[row].number < rows.size(); ++row) rows[kInstructions[row].number] = row + 1;
  return rows;
}();

}  // namespace

template <typename T>
std::span<const T> Slice<T>::items() const {
  if constexpr (std::is_same_v<T, OperandInfo>) {
    return {kOperands + first, count};
  } else if constexpr (std::is_same_v<T, EnumerantInfo>) {
    return {kEnumerants + first, count};
  } else if constexpr (std::is_same_v<T, spv::Capability>) {
    return {kCapabilities + first, count};
  } else {
    return {kExtensions + first, count};
  }
}

template struct Slice<OperandInfo>;
template struct Slice<EnumerantInfo>;
template struct Slice<spv::Capability>;
template struct Slice<const char*>;

const InstructionInfo& instructionInfo(ir::Op op) {
  expect(op < ir::kFirstOwnOp, "the IR's own operations are not in the grammar");
  return kInstructions[indexOf(op)];
}

ir::Op opOf(const InstructionInfo& info) {
  return static_cast<ir::Op>(&info - kInstructions);
}

const KindInfo& kindInfo(OperandKind kind) {
  return kKinds[indexOf(kind)];
}

const InstructionInfo* findCoreInstruction(uint32_t opcode) {
  if (opcode < kRowOfOpcode.size() && kRowOfOpcode[opcode] != 0) return &kInstructions[kRowOfOpcode[opcode] - 1];
  return findSorted(std::span(kInstructions).first(indexOf(ir::kFirstExtendedOp)), &InstructionInfo::number, opcode);
}

const InstructionInfo* findExtendedInstruction(uint32_t number) {
  return findSorted(std::span(kInstructions).subspan(indexOf(ir::kFirstExtendedOp)), &InstructionInfo::number, number);
}

const EnumerantInfo* findEnumerant(OperandKind kind, uint32_t value) {
  // Most enumerations begin with 0, 1, 2 and have few gaps, so a common value is at or just before its own position.
  constexpr uint32_t kMostGaps = 2;
  const std::span<const EnumerantInfo> rows = kindInfo(kind).enumerants.items();
  for (uint32_t gaps = 0; value < rows.size() && gaps <= std::min(value, kMostGaps); ++gaps) {
    if (rows[value - gaps].value == value) return &rows[value - gaps];
  }
  return findSorted(rows, &EnumerantInfo::value, value);
}

}  // namespace burnish::spirv
