#include "cli/resource_limits.h"

#include <algorithm>
#include <cstring>

#include "cli/failure.h"
#include "cli/files.h"
#include "cli/numbers.h"

namespace burnish::cli {
namespace {

// Empty at the end of the text.
std::string_view takeWord(std::string_view& text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kBlanks));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

void setLimits(burnish_options* options, std::string_view text) {
  for (std::string name; !(name = takeWord(text)).empty();) {
    const std::optional<int32_t> value = parseNumber<int32_t>(takeWord(text));
    if (!value) wrongUsage("the limit " + quoted(name) + " needs a number after it");
    // glslang's files of limits also hold switches, such as whileLoops, which glslc ignores too.
    const bool isSwitch = name[0] >= 'a' && name[0] <= 'z';
    if (!isSwitch && burnish_options_set_limit(options, name.c_str(), *value) != BURNISH_OK) {
      wrongUsage("no limit is named " + quoted(name));
    }
  }
}

void setLimitsFromFile(burnish_options* options, const std::string& path) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const FileContents file = readFile(path);
  if (file.error != 0) refuse("cannot read " + quoted(path) + ": " + std::strerror(file.error));
  setLimits(options,
            std::string_view(file.text).substr(file.text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
}

}  // namespace burnish::cli
