#include "random_programs/burnish_library.h"

namespace burnish::test {

BurnishLibrary::BurnishLibrary(const std::string& path)
    : library_(path), compiler_(BURNISH_IMPORT(library_, burnish_compiler_create)()) {}

BurnishLibrary::~BurnishLibrary() {
  BURNISH_IMPORT(library_, burnish_compiler_destroy)(compiler_);
}

BurnishLibrary::Result BurnishLibrary::compile(std::span<const burnish_source> sources, const Settings& settings) {
  burnish_options* options = BURNISH_IMPORT(library_, burnish_options_create)();
  for (const auto& [option, value] : settings.options) {
    if (BURNISH_IMPORT(library_, burnish_options_set)(options, option, value) != BURNISH_OK) {
      throw std::runtime_error("the library refuses an option");
    }
  }
  if (!settings.specialization.empty()) {
    BURNISH_IMPORT(library_, burnish_options_specialize)(options, "0", settings.specialization.c_str());
  }
  burnish_result* made =
      sources.size() == 1
          ? BURNISH_IMPORT(library_, burnish_compile)(compiler_, options, sources.data(), settings.output)
          : BURNISH_IMPORT(library_, burnish_link)(compiler_, options, sources.data(), sources.size(), settings.output);
  Result result{.accepted = BURNISH_IMPORT(library_, burnish_result_status)(made) == BURNISH_OK,
                .messages = BURNISH_IMPORT(library_, burnish_result_messages)(made)};
  while (const burnish_module* module = BURNISH_IMPORT(library_, burnish_result_module)(made, result.outputs.size())) {
    result.outputs.emplace_back(static_cast<const char*>(module->data), module->size);
  }
  BURNISH_IMPORT(library_, burnish_result_destroy)(made);
  BURNISH_IMPORT(library_, burnish_options_destroy)(options);
  return result;
}

}  // namespace burnish::test
