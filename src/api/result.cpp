#include "api/result.h"

#include <algorithm>
#include <new>
#include <span>

#include "api/options.h"
#include "api/variables.h"
#include "driver/spirv_cache.h"

// The head of a block that also holds all that it points to.
struct burnish_result {
  burnish_status status;
  std::span<const burnish_module> modules;
  const char* messages;
  const char* report;
  std::span<const burnish_diagnostic> diagnostics;
  std::span<const char* const> includes;
  std::span<const burnish_variable* const> variables;
  burnish::driver::SpirvCache cache;  // Of the first module, once it has been specialized.
};

namespace burnish::api {
namespace {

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

const burnish_glsl_name* copyNames(Block& block, std::span<const glsl::WrittenName> names) {
  const auto copies = block.take<burnish_glsl_name>(names.size());
  for (size_t i = 0; i < names.size(); ++i) {
    const glsl::WrittenName& from = names[i];
    copies[i] = {block.copy(from.name), from.set,           from.binding,        from.samplerSet,   from.samplerBinding,
                 from.offset,           from.inputLocation, from.outputLocation, from.openGlBinding};
  }
  return copies.data();
}

size_t blockSize(const driver::Outcome& outcome) {
  size_t size = Block::roomFor<burnish_result>(1) + Block::roomFor(outcome.messages) + Block::roomFor(outcome.report) +
                Block::roomFor<burnish_module>(outcome.products.size()) +
                Block::roomFor<burnish_diagnostic>(outcome.diagnostics.size()) +
                Block::roomFor<const char*>(outcome.includes.size()) + roomForVariables(outcome.variables);
  for (const driver::Product& product : outcome.products) {
    size += Block::roomFor(product.data) + Block::roomFor(product.entry.name);
    size += Block::roomFor<burnish_glsl_name>(product.glslNames.size());
    for (const glsl::WrittenName& written : product.glslNames) size += Block::roomFor(written.name);
  }
  for (const Diagnostic& diagnostic : outcome.diagnostics) {
    size += Block::roomFor(diagnostic.message) + Block::roomFor(diagnostic.file);
  }
  for (const std::string_view name : outcome.includes) size += Block::roomFor(name);
  return size;
}

}  // namespace

driver::SpirvCache* cacheOf(const burnish_result* result) {
  return result != nullptr ? &const_cast<burnish_result*>(result)->cache : nullptr;
}

burnish_result* makeResult(const driver::Outcome& outcome) {
  void* memory = ::operator new(blockSize(outcome), std::nothrow);
  if (memory == nullptr) return nullptr;
  Block block(memory);
  void* head = block.take<burnish_result>(1).data();
  const auto diagnostics = block.take<burnish_diagnostic>(outcome.diagnostics.size());
  const auto includes = block.take<const char*>(outcome.includes.size());
  const auto modules = block.take<burnish_module>(outcome.products.size());
  for (size_t i = 0; i < modules.size(); ++i) {
    const driver::Product& from = outcome.products[i];
    modules[i] = {fromStage(from.stage), block.copy(from.data), from.data.size(), block.copy(from.entry.name)};
    std::ranges::copy(from.entry.workgroupSize, modules[i].workgroup_size);
    std::ranges::copy(from.entry.workgroupSizeIds, modules[i].workgroup_size_ids);
    modules[i].glsl_names = copyNames(block, from.glslNames);
    modules[i].glsl_name_count = from.glslNames.size();
  }
  for (size_t i = 0; i < diagnostics.size(); ++i) {
    const Diagnostic& from = outcome.diagnostics[i];
    diagnostics[i] = {toSeverity(from.severity), block.copy(from.message), block.copy(from.file), from.line,
                      from.column};
  }
  for (size_t i = 0; i < includes.size(); ++i) includes[i] = block.copy(outcome.includes[i]);
  return new (head) burnish_result{kStatuses[indexOf(outcome.status)],
                                   modules,
                                   block.copy(outcome.messages),
                                   block.copy(outcome.report),
                                   diagnostics,
                                   includes,
                                   copyVariables(block, outcome.variables)};
}

}  // namespace burnish::api

using burnish::api::orNoMemory;

void burnish_result_destroy(burnish_result* result) {
  if (result != nullptr) result->cache.release();
  ::operator delete(result);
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
