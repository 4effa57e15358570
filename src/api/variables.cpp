#include "api/variables.h"

#include "api/options.h"

namespace burnish::api {
namespace {

namespace reflect = link::reflect;

static_assert(static_cast<int>(reflect::Kind::SpecializationConstant) == BURNISH_KIND_SPECIALIZATION_CONSTANT);
static_assert(reflect::kAbsent == BURNISH_ABSENT);

burnish_variable copyVariable(Block& block, const reflect::Variable& from) {
  const auto dimensions = block.take<burnish_dimension>(from.dimensions.size());
  for (size_t i = 0; i < dimensions.size(); ++i) {
    dimensions[i] = {from.dimensions[i].length, from.dimensions[i].stride, from.dimensions[i].isSpecialized ? 1 : 0};
  }
  const auto active = block.take<burnish_range>(from.active.size());
  for (size_t i = 0; i < active.size(); ++i) active[i] = {from.active[i].first, from.active[i].last};
  return {
      .kind = static_cast<burnish_kind>(from.kind),
      .stage = fromStage(from.stage),
      .name = block.copy(from.name),
      .type = block.copy(from.type),
      .dimensions = dimensions.data(),
      .dimension_count = dimensions.size(),
      .members = copyVariables(block, from.members).data(),
      .member_count = from.members.size(),
      .active_elements = active.data(),
      .active_element_count = active.size(),
      .active_stages = from.users << BURNISH_STAGE_VERTEX,
      .location = from.numbers.location,
      .component = from.numbers.component,
      .index = from.numbers.index,
      .set = from.numbers.set,
      .binding = from.numbers.binding,
      .input_attachment_index = from.numbers.inputAttachment,
      .constant_id = from.numbers.constantId,
      .offset = from.numbers.offset,
      .size = from.numbers.size,
      .matrix_stride = from.numbers.matrixStride,
      .row_major = from.numbers.isRowMajor ? 1 : 0,
      .default_bits = from.numbers.defaultBits,
      .default_value = from.defaultValue,
  };
}

}  // namespace

size_t roomForVariables(std::span<const reflect::Variable> variables) {
  size_t size =
      Block::roomFor<burnish_variable*>(variables.size()) + Block::roomFor<burnish_variable>(variables.size());
  for (const reflect::Variable& variable : variables) {
    size += Block::roomFor(variable.name) + Block::roomFor(variable.type) +
            Block::roomFor<burnish_dimension>(variable.dimensions.size()) +
            Block::roomFor<burnish_range>(variable.active.size()) + roomForVariables(variable.members);
  }
  return size;
}

std::span<const burnish_variable* const> copyVariables(Block& block, std::span<const reflect::Variable> variables) {
  const auto pointers = block.take<const burnish_variable*>(variables.size());
  const auto copies = block.take<burnish_variable>(variables.size());
  for (size_t i = 0; i < copies.size(); ++i) {
    copies[i] = copyVariable(block, variables[i]);
    pointers[i] = &copies[i];
  }
  return pointers;
}

}  // namespace burnish::api
