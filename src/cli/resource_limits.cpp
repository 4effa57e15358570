#include "api/client/limit_names.h"
#include "cli/arguments.h"
#include "cli/text.h"

namespace burnish::cli {

void setLimits(burnish_options* options, std::string_view text) {
  for (std::string name; !(name = takeWord(text)).empty();) {
    const std::optional<int32_t> value = parseNumber<int32_t>(takeWord(text));
    if (!value) wrongUsage("the limit " + quoted(name) + " needs a number after it");
    const bool isSwitch = std::ranges::count(kLimitSwitches, name) > 0;
    if (!isSwitch && burnish_options_set_limit(options, name.c_str(), *value) != BURNISH_OK) {
      wrongUsage("no limit is named " + quoted(name));
    }
  }
}

void setLimitsFromFile(burnish_options* options, const std::string& path, InputFiles& files) {
  const FileContents& file = files.read(path);
  if (file.error != 0) refuse(cannotRead(path, file.error));
  if (!isText(file.text)) refuse(quoted(path) + " is not text in UTF-8");
  setLimits(options, withoutByteOrderMark(file.text));
}

}  // namespace burnish::cli
