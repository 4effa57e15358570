#include "random_programs/operations.h"

namespace burnish::test {
namespace {

// Each is defined for all operands, and exact for floats. None can tell 0.0 from -0.0, which optimizers may confuse.
// A row that is repeated is picked more often.
constexpr Operation kOperations[] = {
    {"iuf", "svm", "($T + $T)", Growth::Sum},
    {"iuf", "svm", "($T + $T)", Growth::Sum},
    {"iuf", "svm", "($T - $T)", Growth::Sum},
    {"iuf", "svm", "($T - $=)", Growth::Sum},
    {"iuf", "svm", "($K - $T)", Growth::Sum},
    {"iuf", "sv", "(($T + $K) + $K)", Growth::Sum},
    {"iuf", "sv", "(($K - $T) - $K)", Growth::Sum},
    {"iuf", "sv", "($K - ($T + $K))", Growth::Sum},
    {"iuf", "sv", "($T + - $T)", Growth::Sum},
    {"iuf", "vm", "($S + $T)", Growth::Sum},
    {"iuf", "sv", "($T * $T)", Growth::Product},
    {"iuf", "sv", "($T * $K)", Growth::Product},
    {"iuf", "sv", "(($K * $T) * $t(2))", Growth::Product},
    {"iuf", "vm", "($T * $S)", Growth::Product},
    {"iuf", "svm", "(- $T)"},
    {"iuf", "sv", "min($T, $T)"},
    {"iuf", "sv", "max($T, $S)"},
    {"iuf", "sv", "max($T, $=)"},
    {"iuf", "sv", "clamp($T, $t(1), $t(9))", Growth::Stored},
    {"biuf", "sv", "mix($T, $T, $B)"},
    {"iuf", "sv", "$t($B)"},
    {"biuf", "vm", "$t($S)"},
    {"biuf", "svm", "($b$; ? $T$; : $T)"},
    {"biuf", "s", "$t($V)"},
    {"if", "sv", "abs($T)"},
    {"if", "sv", "sign($T)"},

    {"iu", "sv", "($T & $T)"},
    {"iu", "sv", "($T | $T)"},
    {"iu", "sv", "($T ^ $T)"},
    {"iu", "sv", "($T ^ $=)"},
    {"iu", "sv", "(($T & $K) | $K)"},
    {"iu", "sv", "(($T * $K) * $K)"},
    {"iu", "sv", "(~$T)"},
    {"iu", "sv", "($T << ($I & 31))"},
    {"iu", "sv", "($T >> ($u & 31u))"},
    {"iu", "sv", "(($T << ($K & $t(31))) >> ($K & $t(31)))"},
    {"iu", "sv", "(($T >> ($K & $t(31))) >> ($K & $t(31)))"},
    {"iu", "sv", "($T / (($T & $t(7)) + $t(1)))"},
    {"iu", "sv", "($T / (($K & $t(7)) + $t(1)))"},
    {"iu", "sv", "(($T / $t(4)) * $t(4))"},
    {"iu", "sv", "(($T & $t(0x7fffffff)) % (($T & $t(7)) + $t(1)))"},
    {"iu", "sv", "bitfieldExtract($T, $i & 15, ($i & 15) + 1)"},
    {"iu", "sv", "bitfieldInsert($T, $T, $i & 15, ($i & 15) + 1)"},
    {"iu", "sv", "bitfieldReverse($T)"},
    {"i", "sv", "($T / -3)"},
    {"i", "sv", "$t($U)"},
    {"i", "sv", "$t($F)"},
    {"i", "sv", "$t($F)"},
    {"i", "sv", "bitCount($U)"},
    {"i", "sv", "(bitCount($U) * 70001)"},
    {"i", "sv", "findMSB($I)"},
    {"i", "sv", "findLSB($I)"},
    {"u", "sv", "$t($I)"},
    {"u", "sv", "($T + $I)"},
    {"u", "sv", "$t(abs($F))"},
    {"u", "sv", "($T % (($K & 15u) + 1u))"},

    {"f", "sv", "$t(($I & 31) - 16)", Growth::Stored},
    {"f", "sv", "$t($U & 15u)", Growth::Stored},
    {"f", "svm", "($T / 4.0)", Growth::Product},
    {"f", "sv", "($T / -1.0)"},
    {"f", "sv", "floor($T)", Growth::Integral},
    {"f", "sv", "ceil($T)", Growth::Integral},
    {"f", "sv", "trunc($T)", Growth::Integral},
    {"f", "sv", "roundEven($T)", Growth::Integral},
    {"f", "sv", "fract($T)"},
    {"f", "sv", "mod($T, 4.0)", Growth::Product},
    {"f", "sv", "step($T, $T)"},
    {"f", "sv", "fma($T, $T, $t(1.5))", Growth::Product},
    {"f", "s", "dot($w, $w)", Growth::Product},
    {"f", "vm", "($M * $L)", Growth::Product},
    {"f", "vm", "($M * $L)", Growth::Product},
    {"f", "m", "matrixCompMult($T, $T)", Growth::Product},
    {"f", "m", "outerProduct($C, $R)", Growth::Product},
    {"f", "m", "transpose($P)"},
    {"f", "m", "$t($P)"},

    {"b", "s", "($N < $N)"},
    {"b", "s", "($N <= $N)"},
    {"b", "s", "($N > $N)"},
    {"b", "s", "($N >= $N)"},
    {"b", "s", "($N >= $=)"},
    {"b", "s", "(!($N < $N))"},
    {"b", "s", "($N != $N)"},
    // Without the conversions, glslang finds a folded comparison of composites unequal to both true and false.
    {"b", "s", "bool(int($A == $A))"},
    {"b", "s", "bool(int($A != $A))"},
    {"b", "s", "(($i & 1) == 0)"},
    {"b", "s", "(($i & 2) != 0)"},
    {"b", "s", "($T$; && $T)"},
    {"b", "s", "($T$; && $T)"},
    {"b", "s", "($T$; || $T)"},
    {"b", "s", "($T$; || $T)"},
    {"b", "s", "($T ^^ $T)"},
    {"b", "s", "($T == $K)"},
    {"b", "s", "(!$T)"},
    {"b", "s", "any($x)"},
    {"b", "s", "all($x)"},
    {"b", "s", "any(greaterThan($v, $v))"},
    {"b", "sv", "$t($I)"},
    {"b", "sv", "$t($F)"},
    {"b", "v", "lessThan($I, $I)"},
    {"b", "v", "lessThanEqual($F, $F)"},
    {"b", "v", "greaterThanEqual($U, $U)"},
    {"b", "v", "notEqual($T, $T)"},
    {"b", "v", "not($T)"},
};

constexpr Operation kChoice{"", "", "($b$; ? $T$; : $T)"};

}  // namespace

bool Operation::makes(const Type& result) const {
  return !result.isAggregate() &&
         bases.find(kBaseInitials[static_cast<size_t>(result.base)]) != std::string_view::npos &&
         shapes.find("svm"[static_cast<size_t>(result.shape)]) != std::string_view::npos;
}

const Operation& pickOperation(const Type& result, Random& random) {
  if (result.isAggregate()) return kChoice;
  for (;;) {
    const Operation& operation = random.pick(kOperations);
    if (operation.makes(result)) return operation;
  }
}

}  // namespace burnish::test
