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

}  // namespace burnish::ir
