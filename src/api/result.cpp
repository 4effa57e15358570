#include "api/result.h"

#include <new>
#include <span>

#include "api/options.h"

// The head of a block that also holds all that it points to.
struct burnish_result {
  burnish_status status;
  std::span<const burnish_module> modules;
  const char* messages;
  const char* report;
  std::span<const burnish_diagnostic> diagnostics;
  std::span<const char* const> includes;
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

burnish_status toStatus(driver::Status status) {
  switch (status) {
    case driver::Status::Done: return BURNISH_OK;
    case driver::Status::BadSource: return BURNISH_ERROR_SOURCE;
    case driver::Status::NoStage: return BURNISH_ERROR_STAGE;
    case driver::Status::BadRequest: return BURNISH_ERROR_ARGUMENT;
    case driver::Status::Fault: break;
  }
  return BURNISH_ERROR_INTERNAL;
}

burnish_severity toSeverity(Severity severity) {
  switch (severity) {
    case Severity::Note: return BURNISH_SEVERITY_NOTE;
    case Severity::Warning: return BURNISH_SEVERITY_WARNING;
    case Severity::Error: break;
  }
  return BURNISH_SEVERITY_ERROR;
}

// With its zero byte, and rounded up so that the next module is aligned too.
size_t roomFor(std::string_view data) {
  return (data.size() / sizeof(uint32_t) + 1) * sizeof(uint32_t);
}

size_t blockSize(const driver::Outcome& outcome) {
  size_t size = sizeof(burnish_result);
  for (const std::string_view text : {outcome.messages, outcome.report}) size += text.size() + 1;
  for (const driver::Product& product : outcome.products) size += sizeof(burnish_module) + roomFor(product.data);
  for (const Diagnostic& diagnostic : outcome.diagnostics) {
    size += sizeof(burnish_diagnostic) + diagnostic.message.size() + 1 + diagnostic.file.size() + 1;
  }
  for (const std::string_view name : outcome.includes) size += sizeof(const char*) + name.size() + 1;
  return size;
}

// Hands out a block from front to back. Taking the arrays first, and then the data, keeps both aligned.
class Block {
 public:
  explicit Block(void* start) : cursor_(static_cast<char*>(start)) {}

  template <typename T>
  std::span<T> take(size_t count) {
    return {reinterpret_cast<T*>(std::exchange(cursor_, cursor_ + count * sizeof(T))), count};
  }

  const char* copy(std::string_view text) { return copy(text, text.size() + 1); }

  const char* copy(std::string_view text, size_t size) {
    const std::span<char> room = take<char>(size);
    text.copy(room.data(), text.size());
    room[text.size()] = '\0';
    return room.data();
  }

 private:
  char* cursor_;
};

}  // namespace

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
    modules[i] = {fromStage(from.stage), block.copy(from.data, roomFor(from.data)), from.data.size()};
  }
  for (size_t i = 0; i < diagnostics.size(); ++i) {
    const Diagnostic& from = outcome.diagnostics[i];
    diagnostics[i] = {toSeverity(from.severity), block.copy(from.message), block.copy(from.file), from.line,
                      from.column};
  }
  for (size_t i = 0; i < includes.size(); ++i) includes[i] = block.copy(outcome.includes[i]);
  return new (head) burnish_result{toStatus(outcome.status),   modules,     block.copy(outcome.messages),
                                   block.copy(outcome.report), diagnostics, includes};
}

}  // namespace burnish::api

using burnish::api::orNoMemory;

void burnish_result_destroy(burnish_result* result) {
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
