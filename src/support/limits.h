#pragma once

#include <cstdint>

// Input past one of these gets an error that names the limit.
namespace burnish::limits {

// Diagnostics
constexpr uint32_t kErrors = 20;      // The default; the compilation stops after this many.
constexpr uint32_t kWarnings = 1000;  // Later ones are dropped.

// Source text
constexpr uint32_t kSourceBytes = 1U << 28;  // All files together, each inclusion counted.
constexpr uint32_t kTokenLength = 1024;      // Of an identifier or a number.

// Preprocessor
constexpr uint32_t kTokens = 1U << 24;  // After preprocessing.
constexpr uint32_t kIncludeDepth = 200;
constexpr uint32_t kIncludes = 1U << 16;
constexpr uint32_t kConditionDepth = 256;             // Parentheses and unary operators in an #if.
constexpr uint32_t kMacroArgumentDepth = 256;         // Macro calls inside the arguments of macro calls.
constexpr uint32_t kMacroArgumentParentheses = 4096;  // Open at once in one call's arguments.
constexpr uint32_t kMacroParameters = 256;
constexpr uint32_t kExpandedTokens = 1U << 23;  // Tokens that macro expansion reads or makes, in all.

// GLSL
constexpr uint32_t kNesting = 400;  // Of statements, expressions and initializer lists. A chain of operators is flat.
constexpr uint32_t kControlFlowNesting = 1023;  // As in SPIR-V, where each `else if` is one level more.
constexpr uint32_t kTypeNesting = 64;           // Structs and arrays inside each other.
constexpr uint32_t kMembers = 16383;
constexpr uint32_t kAllMembers = 65535;  // With those of nested structs, so that any code may walk a type.
constexpr uint32_t kCases = 16383;
constexpr uint32_t kParameters = 255;
constexpr uint32_t kConstructorArguments = 65500;
constexpr uint32_t kVectorLanes = 16384;   // Of a `vector<T, N>`.
constexpr uint32_t kCandidatesShown = 12;  // Of a call that matches no overload.

}  // namespace burnish::limits
