#include "cli/include_search.h"

#include <cerrno>
#include <new>

#include "cli/paths.h"

namespace burnish::cli {

IncludeSearch::IncludeSearch(InputFiles& files, std::span<const std::string> folders, FileIdentity mainFile,
                             const std::string& mainName)
    : files_(files), folders_(folders), names_{{mainFile, mainName}} {}

void IncludeSearch::answer(void* search, burnish_include* include) {
  try {
    static_cast<IncludeSearch*>(search)->search(*include);
  } catch (const std::bad_alloc&) {
    burnish_include_fail(include, "out of memory");
  }
}

void IncludeSearch::search(burnish_include& include) {
  const std::string_view name = include.name;
  const bool isAbsolute = name.starts_with('/');
  if ((include.angled == 0 || isAbsolute) && tryPath(include, joinPath(folderOf(include.includer), name))) return;
  for (const std::string& folder : folders_) {
    if (tryPath(include, joinPath(folder, name))) return;
  }
}

// Returns false when nothing is there, so that the search goes on.
bool IncludeSearch::tryPath(burnish_include& include, const std::string& path) {
  const FileContents& file = files_.read(path);
  if (file.error == ENOENT || file.error == ENOTDIR || file.error == EISDIR) return false;
  if (file.error != 0) {
    burnish_include_fail(&include, cannotRead(path, file.error).c_str());
  } else {
    const std::string& name = names_.try_emplace(file.id, path).first->second;
    burnish_include_provide(&include, name.c_str(), file.text.data(), file.text.size());
  }
  return true;
}

}  // namespace burnish::cli
