#include "shader_test/directives.h"

#include <algorithm>

#include "shader_test/values.h"

namespace burnish::test {
namespace {

void append(std::vector<std::string>& list, std::string_view text) {
  for (std::string& piece : splitAtSpaces(text)) list.push_back(std::move(piece));
}

// `name` is what follows "expect-": a severity, and perhaps a place.
ExpectedDiagnostic parseExpectation(std::string_view name, std::string_view text, int line) {
  const std::vector<std::string> parts = split(name, '@');
  ExpectedDiagnostic expected{parts[0], line, std::string(text)};
  if (expected.severity != "error" && expected.severity != "warning" && expected.severity != "note") {
    throw std::runtime_error("unknown severity " + expected.severity);
  }
  if (parts.size() == 1) return expected;
  const std::string_view place = parts[1];
  if (place == "*") {
    expected.line.reset();
  } else if (place.starts_with('+')) {
    expected.line = line + parseNumber<int>(place.substr(1));
  } else {
    expected.line = (place.starts_with('-') ? line : 0) + parseNumber<int>(place);
  }
  return expected;
}

Check parseCheck(std::string_view name, std::string_view text) {
  if (name == "check") return {Check::Kind::Next, std::string(text)};
  if (name == "check-not") return {Check::Kind::Not, std::string(text)};
  const size_t space = text.find(' ');
  if (name != "check-count" || space == std::string_view::npos) throw std::runtime_error(concat("malformed ", name));
  return {Check::Kind::Count, std::string(trim(text.substr(space))), parseNumber<int>(text.substr(0, space))};
}

Specialization parseSpecialization(std::string_view text) {
  const std::vector<std::string> parts = split(text, '=');
  if (parts.size() != 2) throw std::runtime_error(concat("not ID=VALUE: ", text));
  return {parseNumber<uint32_t>(parts[0]), parseWord(parts[1])};
}

void addDirective(Directives& directives, std::string_view name, std::string_view text, int line) {
  constexpr std::string_view kExpect = "expect-";
  if (name == "flags") {
    append(directives.flags, text);
  } else if (name == "result") {
    append(directives.results, text);
  } else if (name == "input") {
    for (const std::string& value : splitAtSpaces(text)) directives.input.words.push_back(parseWord(value));
  } else if (name == "specialize") {
    for (const std::string& pair : splitAtSpaces(text)) {
      directives.input.specializations.push_back(parseSpecialization(pair));
    }
  } else if (name == "needs-new-validator") {
    directives.needsNewValidator = text;
  } else if (name == "needs-new-driver") {
    directives.needsNewDriver = text;
  } else if (name == "output") {
    directives.outputs.push_back({splitAtSpaces(text)});
  } else if (name == "check" || name.starts_with("check-")) {
    if (directives.outputs.empty()) directives.outputs.push_back({{"-O", "-S"}});
    directives.outputs.back().checks.push_back(parseCheck(name, text));
  } else if (name.starts_with(kExpect)) {
    directives.diagnostics.push_back(parseExpectation(name.substr(kExpect.size()), text, line));
  }
}

}  // namespace

bool Directives::expectsError() const {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const ExpectedDiagnostic& expected) { return expected.severity == "error"; });
}

Directives parseDirectives(std::string_view source, std::string_view folder) {
  Directives directives;
  int number = 0;
  for (const std::string& line : split(source, '\n')) {
    ++number;
    // Each "// " starts a comment of its own, so that a line can expect several diagnostics.
    const std::vector<std::string> comments = split(replaceAll(line, "// ", "\n"), '\n');
    for (const std::string_view comment : std::span(comments).subspan(1)) {
      const size_t colon = comment.find(':');
      if (colon == std::string_view::npos) continue;
      addDirective(directives, trim(comment.substr(0, colon)), trim(comment.substr(colon + 1)), number);
    }
  }
  for (std::string& flag : directives.flags) flag = replaceAll(flag, "%dir", folder);
  return directives;
}

}  // namespace burnish::test
