#include "shader_test/diagnostics.h"

#include <algorithm>

namespace burnish::test {
namespace {

struct Reported {
  std::string place;  // FILE:LINE:COLUMN, or a start of that
  std::string severity;
  std::string text;
};

std::vector<Reported> parseMessages(const std::string& messages) {
  std::vector<Reported> reported;
  for (const std::string& line : split(messages, '\n')) {
    // A quoted source line may hold a directive, but never has a bare severity after its first word.
    const size_t placeEnd = line.find(": ");
    if (placeEnd == std::string::npos) continue;
    const std::string rest = replaceAll(line.substr(placeEnd + 2), "fatal error: ", "error: ");
    for (const std::string_view severity : {"error", "warning", "note"}) {
      if (!rest.starts_with(concat(severity, ": "))) continue;
      reported.push_back({line.substr(0, placeEnd), std::string(severity), rest.substr(severity.size() + 2)});
    }
  }
  return reported;
}

bool matches(const ExpectedDiagnostic& expected, const Reported& reported, const std::string& path) {
  return reported.severity == expected.severity && reported.text.find(expected.text) != std::string::npos &&
         (!expected.line || (reported.place + ":").starts_with(concat(path, ":", *expected.line, ":")));
}

}  // namespace

void checkDiagnostics(const std::vector<ExpectedDiagnostic>& expected, const std::string& messages,
                      const std::string& path) {
  std::vector<Reported> reported = parseMessages(messages);
  std::string problems;
  for (const ExpectedDiagnostic& wanted : expected) {
    const auto found = std::find_if(reported.begin(), reported.end(),
                                    [&](const Reported& candidate) { return matches(wanted, candidate, path); });
    if (found != reported.end()) {
      reported.erase(found);
    } else {
      problems += concat("\n  missing ", wanted.severity, wanted.line ? concat(" on line ", *wanted.line) : "", ": ",
                         wanted.text);
    }
  }
  for (const Reported& extra : reported) {
    if (extra.severity != "note") problems += concat("\n  unexpected ", extra.severity, " at ", extra.place);
  }
  if (!problems.empty()) throw std::runtime_error(concat("wrong diagnostics", problems, "\n", messages));
}

}  // namespace burnish::test
