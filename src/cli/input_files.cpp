#include "cli/input_files.h"

#include <cstring>

#include "cli/failure.h"
#include "cli/paths.h"

namespace burnish::cli {

const FileContents& InputFiles::read(const std::string& path) {
  const std::lock_guard lock(mutex_);
  if (const auto known = kept_.find(path); known != kept_.end()) return known->second;
  const FileContents& file = kept_.emplace(path, readFile(path)).first->second;
  if (file.error == 0) names_.try_emplace(file.id, path);
  return file;
}

FileContents InputFiles::readUnkept(const std::string& path) {
  FileContents file = path == kStandardStream ? standardInput() : readFile(path);
  if (file.error == 0) note(file.id, path);
  return file;
}

void InputFiles::announce(const std::string& path) {
  if (path == kStandardStream) return;
  std::string target = path;
  if (const std::optional<FileIdentity> id = followLinks(target).id) note(*id, path);
}

std::optional<std::string> InputFiles::nameOf(FileIdentity id) const {
  const std::lock_guard lock(mutex_);
  const auto known = names_.find(id);
  return known != names_.end() ? std::optional(known->second) : std::nullopt;
}

FileContents InputFiles::standardInput() {
  const std::lock_guard lock(mutex_);
  if (!standardInput_) standardInput_ = readStandardInput();
  return *standardInput_;
}

void InputFiles::note(FileIdentity id, const std::string& path) {
  const std::lock_guard lock(mutex_);
  names_.try_emplace(id, path);
}

std::string cannotRead(std::string_view name, int error) {
  return "cannot read " + quoted(name) + ": " + std::strerror(error);
}

bool hasSpirvMagic(std::string_view bytes) {
  return bytes.starts_with("\x03\x02\x23\x07") || bytes.starts_with("\x07\x23\x02\x03");
}

}  // namespace burnish::cli
