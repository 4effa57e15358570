#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "support/arena.h"
#include "support/format.h"
#include "support/limits.h"
#include "support/list.h"
#include "support/source_location.h"

namespace burnish {

class SourceManager;

// Ends a compilation early. The reason is already among the diagnostics; the driver catches it.
struct FatalError {};

enum class Severity : uint8_t { Note, Warning, Error };

// A note belongs to the nearest warning or error before it. Both strings are followed by a NUL.
struct Diagnostic {
  Severity severity;
  std::string_view file;
  uint32_t line;  // From 1; 0 when the message is about no particular place.
  uint32_t column;
  std::string_view message;
  SourceRange range;
};

struct DiagnosticOptions {
  bool suppressWarnings = false;  // Wins over warningsAsErrors.
  bool warningsAsErrors = false;
  uint32_t errorLimit = limits::kErrors;  // 0 for none.
};

// Collects messages: `diagnostics.error(loc, "'{}' is not declared", name)`. Patterns are those of support/format.h.
// An error past the limit throws FatalError.
class Diagnostics {
 public:
  Diagnostics(Arena& arena, SourceManager& sources, DiagnosticOptions options = {})
      : arena_(arena), sources_(sources), options_(options), all_(arena) {}

  template <typename... Args>
  [[gnu::cold, gnu::noinline]] void error(SourceRange where, const char* pattern, Args... args) {
    report(Severity::Error, where, pattern, {FormatArgument(args)...});
  }

  template <typename... Args>
  [[gnu::cold, gnu::noinline]] void warning(SourceRange where, const char* pattern, Args... args) {
    report(Severity::Warning, where, pattern, {FormatArgument(args)...});
  }

  // Adds to the last error or warning, and is dropped if that was.
  template <typename... Args>
  [[gnu::cold, gnu::noinline]] void note(SourceRange where, const char* pattern, Args... args) {
    report(Severity::Note, where, pattern, {FormatArgument(args)...});
  }

  // An error after which nothing useful can follow, such as a passed limit.
  template <typename... Args>
  [[noreturn, gnu::cold, gnu::noinline]] void fatal(SourceRange where, const char* pattern, Args... args) {
    report(Severity::Error, where, pattern, {FormatArgument(args)...});
    throw FatalError{};
  }

  [[gnu::cold]] void report(Severity severity, SourceRange where, const char* pattern, FormatArguments arguments);

  bool hasErrors() const { return errorCount_ > 0; }
  uint32_t errorCount() const { return errorCount_; }
  std::span<const Diagnostic> all() const { return all_.span(); }

  // Every message with its source line, caret, include trail and macro trail. The text is followed by a NUL.
  std::string_view render(bool colour = false) const;

 private:
  bool admit(Severity severity);
  void add(Severity severity, SourceRange where, std::string_view message);

  Arena& arena_;
  SourceManager& sources_;
  DiagnosticOptions options_;
  List<Diagnostic> all_;
  uint32_t errorCount_ = 0;
  uint32_t warningCount_ = 0;
  bool lastWasDropped_ = false;
};

}  // namespace burnish
