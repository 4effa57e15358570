#pragma once

#include <burnish/burnish.h>

#include <string>
#include <string_view>

#include "cli/input_files.h"

namespace burnish::cli {

// The text holds names and numbers in turn, with blanks between. Both throw Failure.
void setLimits(burnish_options* options, std::string_view text);
void setLimitsFromFile(burnish_options* options, const std::string& path, InputFiles& files);

}  // namespace burnish::cli
