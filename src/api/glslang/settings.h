// From glslang's settings to Burnish's options.
#pragma once

#include "api/glslang/unit.h"

namespace burnish::stand_in {

// Takes the application's strings and the arguments into the unit.
void settle(Unit& unit, const ParseArguments& arguments);

// Null when memory runs out. It may add to the unit's refusals.
OptionsHandle optionsOf(Unit& unit, burnish_output output, std::span<const Setting> extra);

void applyLimits(const TBuiltInResource& limits, burnish_options* options, Refusals& refusals);

// Refuses those of `messages` that ask for what Burnish cannot do.
void checkMessages(EShMessages messages, Refusals& refusals);

}  // namespace burnish::stand_in
