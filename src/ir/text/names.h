#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ir/instruction.h"
#include "support/text_buffer.h"

// The words of the text form, for the printer and the parser.
namespace burnish::ir::text {

enum class Vocabulary : uint8_t { Scalar, Flag, Stage, StorageClass, Dim, Decoration, BuiltIn, ExecutionMode };

struct Term {
  Vocabulary vocabulary;
  uint32_t number;
};

// Writes the number itself if it has no word.
TextBuffer& operator<<(TextBuffer& out, Term term);
std::optional<uint32_t> findWord(Vocabulary vocabulary, std::string_view word);

// Also of void.
void appendNumericType(TextBuffer& out, TypeId type);
std::optional<TypeId> findNumericType(std::string_view word);

// Whether an instruction has a Symbol.
constexpr bool hasSymbol(Op op) {
  return op == Op::Variable || op == Op::FunctionParameter || op == Op::SpecConstant ||
         op == Op::SpecConstantComposite || op == Op::String;
}

}  // namespace burnish::ir::text
