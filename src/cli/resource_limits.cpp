#include "cli/arguments.h"
#include "cli/text.h"

namespace burnish::cli {

bool setLimits(burnish_options* options, std::string_view text) {
  bool leavesSwitchesOn = true;
  for (std::string name; !(name = takeWord(text)).empty();) {
    const std::optional<int32_t> value = parseNumber<int32_t>(takeWord(text));
    if (!value) wrongUsage("the limit " + quoted(name) + " needs a number after it");
    const bool isSwitch = std::ranges::count(kLimitSwitches, name) > 0;
    leavesSwitchesOn &= !isSwitch || *value != 0;
    if (!isSwitch && burnish_options_set_limit(options, name.c_str(), *value) != BURNISH_OK) {
      wrongUsage("no limit is named " + quoted(name));
    }
  }
  return leavesSwitchesOn;
}

bool setLimitsFromFile(burnish_options* options, const std::string& path, InputFiles& files) {
  const FileContents& file = files.read(path);
  if (file.error != 0) refuse(cannotRead(path, file.error));
  if (!isText(file.text)) refuse(quoted(path) + " is not text in UTF-8");
  return setLimits(options, withoutByteOrderMark(file.text));
}

std::string limitsText(int32_t LimitDefault::*tool) {
  std::string text;
  for (const LimitDefault& limit : kLimitDefaults) {
    text.append(limit.name).append(" ").append(std::to_string(limit.*tool)).append("\n");
  }
  return text;
}

}  // namespace burnish::cli
