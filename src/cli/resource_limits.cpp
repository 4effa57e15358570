#include "cli/resource_limits.h"

#include "cli/failure.h"
#include "cli/files.h"
#include "cli/text.h"

namespace burnish::cli {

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
  const FileContents file = readFile(path);
  if (file.error != 0) refuse(cannotRead(path, file.error));
  setLimits(options, withoutByteOrderMark(file.text));
}

}  // namespace burnish::cli
