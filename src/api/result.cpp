#include "api/result.h"

#include <algorithm>
#include <memory_resource>
#include <new>
#include <span>

#include "api/options.h"
#include "driver/spirv_cache.h"

struct burnish_result {
  burnish_status status;
  std::span<const burnish_module> modules;
  const char* messages;
  const char* report;
  std::span<const burnish_diagnostic> diagnostics;
  std::span<const char* const> includes;
  std::span<const burnish_variable* const> variables;
};

namespace burnish::api {
namespace {

namespace reflect = link::reflect;

static_assert(static_cast<int>(reflect::Kind::SpecializationConstant) == BURNISH_KIND_SPECIALIZATION_CONSTANT);
static_assert(reflect::kAbsent == BURNISH_ABSENT);

// What a null result stands for.
constexpr burnish_diagnostic kNoMemoryDiagnostic = {BURNISH_SEVERITY_ERROR, "out of memory", "", 0, 0};
alignas(uint32_t) constexpr char kNoData[] = "";
constexpr burnish_result kNoMemory = {
    BURNISH_ERROR_MEMORY, {}, "error: out of memory\n", "", {&kNoMemoryDiagnostic, 1}};

const burnish_result& orNoMemory(const burnish_result* result) {
  return result != nullptr ? *result : kNoMemory;
}

// By driver::Status.
constexpr burnish_status kStatuses[] = {BURNISH_OK, BURNISH_ERROR_SOURCE, BURNISH_ERROR_STAGE, BURNISH_ERROR_ARGUMENT,
                                        BURNISH_ERROR_INTERNAL};

burnish_severity toSeverity(Severity severity) {
  if (severity == Severity::Error) return BURNISH_SEVERITY_ERROR;
  return severity == Severity::Warning ? BURNISH_SEVERITY_WARNING : BURNISH_SEVERITY_NOTE;
}

// Enough for a result without warnings or reflection.
size_t usualBytes(const driver::Outcome& outcome) {
  constexpr size_t kForSmallParts = 128;
  size_t bytes = kForSmallParts;
  for (const driver::Product& product : outcome.products) bytes += product.data.size() + kForSmallParts;
  return bytes;
}

// Every result that is not null. It owns all that it points to.
class OwnedResult : public burnish_result {
 public:
  explicit OwnedResult(const driver::Outcome& outcome)
      : burnish_result{kStatuses[indexOf(outcome.status)]},
        memory_(usualBytes(outcome), std::pmr::new_delete_resource()) {
    modules = copyEach<burnish_module>(outcome.products);
    messages = copy(outcome.messages);
    report = copy(outcome.report);
    diagnostics = copyEach<burnish_diagnostic>(outcome.diagnostics);
    includes = copyEach<const char*>(outcome.includes);
    variables = copyEach<const burnish_variable*>(outcome.variables);
  }

  mutable driver::SpirvCache cache;  // Of the first module, once it has been specialized.

 private:
  template <typename Copy, typename Items>
  std::span<const Copy> copyEach(const Items& items) {
    Copy* copies = std::pmr::polymorphic_allocator<Copy>(&memory_).allocate(items.size());
    std::ranges::transform(items, copies, [this](const auto& item) { return this->copy(item); });
    return {copies, items.size()};
  }

  // The bytes may be words.
  const char* copy(std::string_view bytes) {
    auto* room = static_cast<char*>(memory_.allocate(bytes.size() + 1, alignof(uint64_t)));
    room[bytes.copy(room, bytes.size())] = '\0';
    return room;
  }

  burnish_diagnostic copy(const Diagnostic& from) {
    return {toSeverity(from.severity), copy(from.message), copy(from.file), from.line, from.column};
  }

  burnish_module copy(const driver::Product& from) {
    burnish_module module = {fromStage(from.stage), copy(from.data), from.data.size(), copy(from.entry.name)};
    std::ranges::copy(from.entry.workgroupSize, module.workgroup_size);
    std::ranges::copy(from.entry.workgroupSizeIds, module.workgroup_size_ids);
    module.glsl_names = copyEach<burnish_glsl_name>(from.glslNames).data();
    module.glsl_name_count = from.glslNames.size();
    return module;
  }

  burnish_glsl_name copy(const glsl::WrittenName& from) {
    return {copy(from.name), from.set,           from.binding,        from.samplerSet,   from.samplerBinding,
            from.offset,     from.inputLocation, from.outputLocation, from.openGlBinding};
  }

  static burnish_dimension copy(const reflect::Dimension& from) {
    return {from.length, from.stride, from.isSpecialized ? 1 : 0};
  }
  static burnish_range copy(const reflect::Range& from) { return {from.first, from.last}; }

  const burnish_variable* copy(const reflect::Variable& from) {
    return std::pmr::polymorphic_allocator<>(&memory_).new_object<burnish_variable>(burnish_variable{
        .kind = static_cast<burnish_kind>(from.kind),
        .stage = fromStage(from.stage),
        .name = copy(from.name),
        .type = copy(from.type),
        .dimensions = copyEach<burnish_dimension>(from.dimensions).data(),
        .dimension_count = from.dimensions.size(),
        .members = copyEach<const burnish_variable*>(from.members).data(),
        .member_count = from.members.size(),
        .active_elements = copyEach<burnish_range>(from.active).data(),
        .active_element_count = from.active.size(),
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
    });
  }

  std::pmr::monotonic_buffer_resource memory_;
};

}  // namespace

driver::SpirvCache* cacheOf(const burnish_result* result) {
  return result != nullptr ? &static_cast<const OwnedResult*>(result)->cache : nullptr;
}

burnish_result* makeResult(const driver::Outcome& outcome) {
  try {
    return new OwnedResult(outcome);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

}  // namespace burnish::api

using burnish::api::orNoMemory;

void burnish_result_destroy(burnish_result* result) {
  delete static_cast<burnish::api::OwnedResult*>(result);
}

burnish_status burnish_result_status(const burnish_result* result) {
  return orNoMemory(result).status;
}

const void* burnish_result_data(const burnish_result* result) {
  const burnish_module* first = burnish_result_module(result, 0);
  return first != nullptr ? first->data : burnish::api::kNoData;
}

size_t burnish_result_size(const burnish_result* result) {
  const burnish_module* first = burnish_result_module(result, 0);
  return first != nullptr ? first->size : 0;
}

size_t burnish_result_module_count(const burnish_result* result) {
  return orNoMemory(result).modules.size();
}

const burnish_module* burnish_result_module(const burnish_result* result, size_t index) {
  return index < burnish_result_module_count(result) ? &orNoMemory(result).modules[index] : nullptr;
}

const char* burnish_result_messages(const burnish_result* result) {
  return orNoMemory(result).messages;
}

const char* burnish_result_report(const burnish_result* result) {
  return orNoMemory(result).report;
}

size_t burnish_result_diagnostic_count(const burnish_result* result) {
  return orNoMemory(result).diagnostics.size();
}

const burnish_diagnostic* burnish_result_diagnostic(const burnish_result* result, size_t index) {
  return index < burnish_result_diagnostic_count(result) ? &orNoMemory(result).diagnostics[index] : nullptr;
}

size_t burnish_result_include_count(const burnish_result* result) {
  return orNoMemory(result).includes.size();
}

const char* burnish_result_include(const burnish_result* result, size_t index) {
  return index < burnish_result_include_count(result) ? orNoMemory(result).includes[index] : nullptr;
}

size_t burnish_result_variable_count(const burnish_result* result) {
  return orNoMemory(result).variables.size();
}

const burnish_variable* burnish_result_variable(const burnish_result* result, size_t index) {
  return index < burnish_result_variable_count(result) ? orNoMemory(result).variables[index] : nullptr;
}
