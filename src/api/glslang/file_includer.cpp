#include <glslang/StandAlone/DirStackFileIncluder.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

using IncludeResult = glslang::TShader::Includer::IncludeResult;

IncludeResult* DirStackFileIncluder::includeLocal(const char* name, const char* includer, size_t depth) {
  enter(includer, depth);
  return readFirst({open_.rbegin(), open_.rend()}, name);
}

IncludeResult* DirStackFileIncluder::includeSystem(const char* name, const char* includer, size_t depth) {
  enter(includer, depth);
  return readFirst(external_, name);
}

void DirStackFileIncluder::releaseInclude(IncludeResult* result) {
  if (result != nullptr) delete static_cast<std::string*>(result->userData);
  delete result;
}

void DirStackFileIncluder::enter(const char* includer, size_t depth) {
  open_.resize(std::max<size_t>(depth, 1));
  open_.back() = std::filesystem::path(includer).parent_path();
}

IncludeResult* DirStackFileIncluder::readFirst(const std::vector<std::string>& folders, const char* name) {
  std::string relative = name;
  std::ranges::replace(relative, '\\', '/');
  for (const std::string& folder : folders) {
    const std::string path = std::filesystem::path(folder) / relative;
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) continue;
    std::ifstream file(path, std::ios::binary);
    if (!file) continue;
    found_.insert(path);
    auto* text = new std::string(std::istreambuf_iterator<char>(file), {});
    return new IncludeResult(path, text->data(), text->size(), text);
  }
  return nullptr;
}
