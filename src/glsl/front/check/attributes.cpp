// `[[unroll]]` and its like, which become SPIR-V's loop, selection and function controls.

#include <bit>

#include "glsl/front/check/expressions.h"
#include "glsl/front/check/statements.h"
#include "support/static_map.h"

namespace burnish::glsl::check {

namespace {

using spv::LoopControl;
using spv::SelectionControl;

struct Attribute {
  bool isForLoop = false;
  uint32_t control = 0;  // Its bit of SPIR-V's mask.
  bool takesValue = false;
  SpirvVersion since = SpirvVersion::V1_0;
};

constexpr uint32_t kMaskBits = std::bit_width(uint32_t{LoopControl::MultipleWaitQueuesQCOM});

constexpr Named<Attribute> kAttributeRows[] = {
    {"flatten", {false, SelectionControl::Flatten}},
    {"dont_flatten", {false, SelectionControl::DontFlatten}},
    {"branch", {false, SelectionControl::DontFlatten}},
    {"unroll", {true, LoopControl::Unroll}},
    {"dont_unroll", {true, LoopControl::DontUnroll}},
    {"loop", {true, LoopControl::DontUnroll}},
    {"dependency_infinite", {true, LoopControl::DependencyInfinite, false, SpirvVersion::V1_1}},
    {"dependency_length", {true, LoopControl::DependencyLength, true, SpirvVersion::V1_1}},
    {"min_iterations", {true, LoopControl::MinIterations, true, SpirvVersion::V1_4}},
    {"max_iterations", {true, LoopControl::MaxIterations, true, SpirvVersion::V1_4}},
    {"iteration_multiple", {true, LoopControl::IterationMultiple, true, SpirvVersion::V1_4}},
    {"peel_count", {true, LoopControl::PeelCount, true, SpirvVersion::V1_4}},
    {"partial_count", {true, LoopControl::PartialCount, true, SpirvVersion::V1_4}},
    {"multiple_wait_queuesQCOM", {true, LoopControl::MultipleWaitQueuesQCOM, true}},
};

constexpr auto kAttributes = makeStaticMap<kAttributeRows>();

constexpr struct {
  char name[32];
  Extension extension;
} kFunctionAttributes[] = {
    {"inline", Extension::EXT_function_control_attributes},
    {"noinline", Extension::EXT_function_control_attributes},
    {"subgroup_uniform_control_flow", Extension::EXT_subgroup_uniform_control_flow},
    {"maximally_reconverges", Extension::EXT_maximal_reconvergence},
};

// One bit for each row.
enum FunctionAttribute : uint32_t { kInline = 1, kNoInline = 2, kUniformControlFlow = 4, kReconverges = 8 };

// Pairs of bits that SPIR-V does not allow together.
constexpr uint32_t kContradictions[] = {
    LoopControl::Unroll | LoopControl::DontUnroll,  // Flatten and DontFlatten have the same bits.
    LoopControl::DependencyInfinite | LoopControl::DependencyLength,
    LoopControl::DontUnroll | LoopControl::PeelCount,
    LoopControl::DontUnroll | LoopControl::PartialCount,
};

bool isContradictory(uint32_t mask) {
  return std::ranges::any_of(kContradictions, [mask](uint32_t pair) { return (mask & pair) == pair; });
}

// Zero after an error.
uint32_t attributeValue(Context& cx, const Expr* value) {
  const std::optional<int64_t> number = requireInteger(cx, value, "the value of an attribute");
  if (!number) return 0;
  if (*number >= 0 && *number <= UINT32_MAX) return static_cast<uint32_t>(*number);
  cx.error(value->range(), "the value of an attribute must be from 0 to {}", UINT32_MAX);
  return 0;
}

}  // namespace

Hints statementHints(Context& cx, Attributes attributes, bool atLoop, bool atSelection) {
  uint32_t mask = 0;
  std::optional<uint32_t> values[kMaskBits];
  for (const auto [token, value] : attributes) {
    const HashedName name = cx.names.hashed(token->name());
    const Attribute* attribute = kAttributes.find(name);
    if (!attribute) {
      cx.diagnostics.warning(token->range(), "unknown attribute '{}' is ignored", name.text());
    } else if (!(attribute->isForLoop ? atLoop : atSelection)) {
      cx.diagnostics.warning(token->range(), "attribute '{}' is ignored here; it is for {}", name.text(),
                             attribute->isForLoop ? "a loop" : "an 'if' or a 'switch'");
    } else if (attribute->control == LoopControl::MultipleWaitQueuesQCOM) {
      if (!cx.language.requireName(with(Extension::QCOM_multiple_wait_queues), token->range(), name.text())) continue;
      mask |= attribute->control;
      // Zero leaves the number of queues to the driver.
      values[std::countr_zero(attribute->control)] = value ? attributeValue(cx, value) : 0;
    } else if (attribute->takesValue != (value != nullptr)) {
      cx.diagnostics.warning(token->range(), "attribute '{}' is ignored, since it takes {} value", name.text(),
                             value ? "no" : "a");
    } else if (isContradictory(mask | attribute->control)) {
      cx.error(token->range(), "attribute '{}' contradicts an earlier one", name.text());
    } else if (cx.module.target.spirv < attribute->since) {
      cx.diagnostics.warning(token->range(), "attribute '{}' is ignored, since it needs a later --target-env",
                             name.text());
    } else {
      mask |= attribute->control;
      if (value) values[std::countr_zero(attribute->control)] = attributeValue(cx, value);
    }
  }
  if (mask == 0) return {};
  List<uint32_t> hints(cx.arena);
  hints.push(mask);
  for (const std::optional<uint32_t>& value : values) {
    if (value) hints.push(*value);
  }
  return hints.span();
}

uint32_t functionAttributes(Context& cx, Attributes attributes) {
  uint32_t given = 0;
  for (const auto [token, value] : attributes) {
    const std::string_view name = cx.names.text(token->name());
    const auto* row =
        std::ranges::find_if(kFunctionAttributes, [name](const auto& known) { return name == known.name; });
    if (row == std::end(kFunctionAttributes) || value != nullptr) {
      cx.diagnostics.warning(token->range(), "attribute '{}' is ignored on a function", name);
    } else if (cx.language.requireName(with(row->extension), token->range(), name)) {
      given |= 1U << (row - kFunctionAttributes);
    }
  }
  return given;
}

void applyFunctionAttributes(Context& cx, Function& function, uint32_t given) {
  function.asksInlining |= (given & kInline) != 0;
  function.forbidsInlining |= (given & kNoInline) != 0;
  if (function.asksInlining && function.forbidsInlining) {
    cx.error(function.where, "a function cannot be both 'inline' and 'noinline'");
  }
  // The others have their effect only on `main`.
  if (&function != cx.shader.main) return;
  if ((given & kUniformControlFlow) != 0) cx.interface.stage.addMode(spv::ExecutionMode::SubgroupUniformControlFlowKHR);
  if ((given & kReconverges) != 0) cx.interface.stage.addMode(spv::ExecutionMode::MaximallyReconvergesKHR);
}

}  // namespace burnish::glsl::check
