#pragma once

#include "ir/module.h"

namespace burnish::ir {

// What an execution mode leaves the optimizer free to do. A module's rules are the strictest of its modes'.
constexpr FloatRules floatRulesOf(spv::ExecutionMode mode) {
  switch (mode) {
    using enum spv::ExecutionMode;
    case DenormFlushToZero:
    case RoundingModeRTZ:
    case RoundingModeRTPINTEL:
    case RoundingModeRTNINTEL:
    case FloatingPointModeALTINTEL: return FloatRules::Untouched;
    case DenormPreserve:
    case SignedZeroInfNanPreserve:
    case RoundingModeRTE:
    case ContractionOff:
    case FPFastMathDefault: return FloatRules::Strict;
    default: return FloatRules::Loose;
  }
}

// The same for a decoration.
constexpr FloatRules floatRulesOf(spv::Decoration decoration) {
  using enum spv::Decoration;
  const bool controls = decoration == FPFastMathMode || decoration == FPRoundingMode ||
                        decoration == SaturatedToLargestFloat8NormalConversionEXT;
  return controls ? FloatRules::Strict : FloatRules::Loose;
}

}  // namespace burnish::ir
