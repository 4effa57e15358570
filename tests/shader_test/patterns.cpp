#include "shader_test/patterns.h"

#include <regex.h>

#include <algorithm>
#include <optional>

namespace burnish::test {
namespace {

std::string toRegex(std::string_view pattern) {
  std::string regex;
  while (!pattern.empty()) {
    const size_t close = pattern.starts_with("{{") ? pattern.find("}}") : std::string_view::npos;
    if (close != std::string_view::npos) {
      regex += concat("(", pattern.substr(2, close - 2), ")");
      pattern.remove_prefix(close + 2);
    } else if (pattern.front() == ' ') {
      regex += " +";
      pattern = trim(pattern);
    } else {
      if (std::string_view(R"(.[()*+?{|^$\)").find(pattern.front()) != std::string_view::npos) regex += '\\';
      regex += pattern.front();
      pattern.remove_prefix(1);
    }
  }
  return regex;
}

class Pattern {
 public:
  struct Match {
    size_t begin;
    size_t end;
  };

  explicit Pattern(const std::string& text) {
    if (text.empty() || regcomp(&regex_, toRegex(text).c_str(), REG_EXTENDED | REG_NEWLINE) != 0) {
      throw std::runtime_error(concat("malformed pattern '", text, "'"));
    }
  }
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;
  ~Pattern() { regfree(&regex_); }

  std::optional<Match> find(const std::string& text, size_t begin, size_t end) const {
    regmatch_t match{static_cast<regoff_t>(begin), static_cast<regoff_t>(end)};
    if (regexec(&regex_, text.c_str(), 1, &match, REG_STARTEND) != 0) return std::nullopt;
    return Match{static_cast<size_t>(match.rm_so), static_cast<size_t>(match.rm_eo)};
  }

  int count(const std::string& text) const {
    int matches = 0;
    for (size_t at = 0; at < text.size(); ++matches) {
      const std::optional<Match> match = find(text, at, text.size());
      if (!match) break;
      at = std::max(match->end, match->begin + 1);
    }
    return matches;
  }

 private:
  regex_t regex_{};
};

[[noreturn]] void fail(const std::string& problem, const std::string& output) {
  throw std::runtime_error(concat(problem, "; the output is:\n", output));
}

void checkAbsent(const std::vector<std::string>& patterns, const std::string& output, size_t begin, size_t end) {
  for (const std::string& pattern : patterns) {
    if (Pattern(pattern).find(output, begin, end)) fail(concat("check-not: found '", pattern, "'"), output);
  }
}

}  // namespace

void checkPatterns(const std::vector<Check>& checks, const std::string& output) {
  size_t position = 0;
  std::vector<std::string> absent;
  for (const Check& check : checks) {
    if (check.kind == Check::Kind::Not) {
      absent.push_back(check.pattern);
    } else if (check.kind == Check::Kind::Count) {
      const int count = Pattern(check.pattern).count(output);
      if (count == check.count) continue;
      fail(concat("check-count: found '", check.pattern, "' ", count, " times, not ", check.count), output);
    } else {
      const std::optional<Pattern::Match> match = Pattern(check.pattern).find(output, position, output.size());
      if (!match) fail(concat("check: did not find '", check.pattern, "'"), output);
      checkAbsent(absent, output, position, match->begin);
      absent.clear();
      position = match->end;
    }
  }
  checkAbsent(absent, output, position, output.size());
}

}  // namespace burnish::test
