#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/vocabulary.h"
#include "spirv/grammar.h"
#include "spirv/read/reader.h"
#include "support/format.h"
#include "support/list.h"

namespace burnish::spirv {

struct Instruction {
  uint32_t operator[](uint32_t index) const { return words[index]; }
  std::span<const uint32_t> from(uint32_t index) const { return {words + index, count - index}; }
  std::string_view textAt(uint32_t index) const { return reinterpret_cast<const char*>(words + index); }

  const uint32_t* words;  // The first holds the opcode.
  uint32_t count;
  Op op;
  uint8_t firstOperand;  // The words before it are the type and the result, if there are any.
};

// A module split into instructions, each of which has the operands that the grammar demands. So whoever knows an
// instruction's opcode may read its words and strings unchecked.
class Binary {
 public:
  // Throws Refusal, as every other method may.
  Binary(Arena& arena, std::string_view bytes);

  SpirvVersion version() const { return static_cast<SpirvVersion>(words_[kVersionWord]); }
  // Every id that is defined is below this.
  uint32_t bound() const { return definitions_.size(); }
  std::span<const Instruction> instructions() const { return instructions_.span(); }
  uint32_t positionOf(const Instruction& inst) const { return static_cast<uint32_t>(&inst - instructions_.data()); }

  const Instruction& definitionOf(uint32_t id, const Instruction& user) const {
    if (id >= definitions_.size() || definitions_[id] == 0) [[unlikely]] {
      damaged(user, "uses %{}, which is not defined", id);
    }
    return instructions_[definitions_[id] - 1];
  }

  // For each word, whether it is an id. Valid until the next call.
  std::span<const bool> findIds(const Instruction& inst);

  // The message goes on from the name of the instruction.
  template <typename... Args>
  [[noreturn, gnu::cold, gnu::noinline]] void damaged(const Instruction& inst, const char* pattern,
                                                      Args... args) const {
    refuse(true, inst, format(arena_, pattern, args...));
  }
  template <typename... Args>
  [[noreturn, gnu::cold, gnu::noinline]] void unsupported(const Instruction& inst, const char* pattern,
                                                          Args... args) const {
    refuse(false, inst, format(arena_, pattern, args...));
  }
  [[noreturn]] void endsEarly(std::string_view reason) const;

 private:
  void checkHeader(std::string_view bytes);
  void split();
  void define(const Instruction& inst);
  static bool isPlainlyWhole(const Instruction& inst);
  void walk(const Instruction& inst, uint32_t& at, std::span<const OperandInfo> operands);
  void walkOperand(const Instruction& inst, uint32_t& at, OperandKind kind);
  void walkLiteral(const Instruction& inst, uint32_t& at, OperandKind kind);
  void walkEnumerant(const Instruction& inst, uint32_t& at, OperandKind kind, uint32_t value);
  uint32_t take(const Instruction& inst, uint32_t& at, bool isId);
  uint32_t caseWords(const Instruction& inst) const;
  [[noreturn]] void refuse(bool isDamage, const Instruction& inst, std::string_view reason) const;

  Arena& arena_;
  std::span<const uint32_t> words_;
  List<Instruction> instructions_{arena_};
  List<uint32_t> definitions_{arena_};  // For each id, its place in instructions_ from one.
  List<bool> isId_{arena_};
};

}  // namespace burnish::spirv
