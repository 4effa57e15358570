#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "ir/instruction.h"
#include "spirv/grammar.h"
#include "support/list.h"

namespace burnish::spirv {

using Id = uint32_t;
using Words = ir::Args<uint32_t>;

// The words of one part of a module.
class Section {
 public:
  explicit Section(Arena& arena) : words_(arena) {}

  void write(ir::Op op, Words operands = {}) {
    uint32_t* out = words_.extend(1 + operands.size());
    *out++ = firstWord(op, 1 + operands.size());
    for (const uint32_t word : operands) *out++ = word;
  }

  void write(ir::Op op, Words first, Words rest) {
    const uint32_t start = begin(first);
    add(rest);
    end(op, start);
  }

  // For an instruction of unknown length: begin, add its words, end.
  uint32_t begin(Words operands = {}) {
    const uint32_t start = words_.push(0);
    add(operands);
    return start;
  }
  void add(uint32_t word) { words_.push(word); }
  void add(Words words) { words_.append(words); }
  void end(ir::Op op, uint32_t start) { words_[start] = firstWord(op, size() - start); }
  // With the opcode that the shader has spelled out.
  void endIntrinsic(const ir::Inst& inst, uint32_t start) {
    words_[start] = firstWord(ir::Op::Nop, size() - start) | (inst.literal(0) & UINT16_MAX);
  }

  void addText(std::string_view text) {
    const uint32_t start = size();
    words_.resize(start + static_cast<uint32_t>(text.size() / 4 + 1), 0);
    if (!text.empty()) std::memcpy(&words_[start], text.data(), text.size());
  }

  void writeWithText(ir::Op op, Words operands, std::string_view text) {
    const uint32_t start = begin(operands);
    addText(text);
    end(op, start);
  }

  uint32_t size() const { return words_.size(); }
  uint32_t& operator[](uint32_t index) { return words_[index]; }
  std::span<const uint32_t> words() const { return words_.span(); }
  void reserve(size_t words) { words_.reserve(words); }
  void clear() { words_.clear(); }

 private:
  static uint32_t firstWord(ir::Op op, size_t count) {
    requireOfInput(count <= UINT16_MAX, "an instruction is longer than SPIR-V can hold");
    return static_cast<uint32_t>(count) << 16 | instructionInfo(op).number;
  }

  List<uint32_t> words_;
};

}  // namespace burnish::spirv
