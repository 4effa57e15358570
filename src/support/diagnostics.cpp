#include "support/diagnostics.h"

#include "support/source_manager.h"

namespace burnish {

void Diagnostics::report(Severity severity, SourceRange where, const char* pattern, FormatArguments arguments) {
  if (severity == Severity::Warning && options_.warningsAsErrors && !options_.suppressWarnings) {
    severity = Severity::Error;
  }
  if (severity != Severity::Note) lastWasDropped_ = !admit(severity);
  if (!lastWasDropped_) add(severity, where, formatList(arena_, pattern, arguments));
}

bool Diagnostics::admit(Severity severity) {
  if (severity == Severity::Warning) {
    if (options_.suppressWarnings || warningCount_ == limits::kWarnings) return false;
    ++warningCount_;
    return true;
  }
  if (options_.errorLimit != 0 && errorCount_ >= options_.errorLimit) {
    add(Severity::Error, SourceLoc::None, "too many errors, stopping now");
    throw FatalError{};
  }
  ++errorCount_;
  return true;
}

void Diagnostics::add(Severity severity, SourceRange where, std::string_view message) {
  const SourcePosition position = sources_.position(where.begin);
  all_.push({severity, position.fileName, position.line, position.column, message, where});
}

}  // namespace burnish
