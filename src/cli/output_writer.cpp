#include "cli/output_writer.h"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "cli/failure.h"
#include "cli/paths.h"

namespace burnish::cli {
namespace {

Destination destinationOf(const std::string& path) {
  Destination destination = {path, path};
  destination.status = path == kStandardStream ? standardOutputStatus() : followLinks(destination.target);
  return destination;
}

void checkTakesBytes(const Destination& destination) {
  if (destination.status.error != 0) cannotWrite(destination.path, destination.status.error);
  if (destination.status.kind == FileKind::Folder) cannotWrite(destination.path, EISDIR);
}

bool holdsModule(const Destination& destination) {
  return destination.status.kind == FileKind::Regular &&
         hasSpirvMagic(readStartOfFile(destination.target, sizeof(uint32_t)));
}

// The same for every way to spell a path, even before its folders are made.
std::string canonicalPath(std::string path) {
  constexpr int kMostDanglingLinks = 40;
  std::vector<std::string> missing;  // The last name first.
  std::optional<std::string> folder;
  for (int links = 0; !folder;) {
    const std::string link = path;
    if (links < kMostDanglingLinks && !missing.empty()) followLinks(path);
    links += path != link ? 1 : 0;
    missing.emplace_back(fileNameOf(path));
    path.resize(folderOf(path).size());
    folder = canonicalFolder(path);
    if (path.empty()) break;
    path.pop_back();
  }
  path = folder.value_or("");
  for (auto name = missing.rbegin(); name != missing.rend(); ++name) {
    if (*name == "..") {
      path.resize(std::min(path.rfind('/'), path.size()));
    } else if (!name->empty() && *name != ".") {
      path = joinPath(path.empty() ? "/" : path, *name);
    }
  }
  return path;
}

[[noreturn]] void refuseOneFileTwice(const std::string& first, const std::string& second) {
  wrongUsage("two outputs would be written to " + quoted(first) +
             (first == second ? "" : ", which is also " + quoted(second)));
}

// Gives the files one time of modification that no other file has, by which a later link knows them.
void markAsWrittenTogether(std::span<const Destination> destinations) {
  std::optional<int64_t> time;
  for (const Destination& destination : destinations) {
    if (destination.status.kind == FileKind::Stream) continue;
    if (!time) time = destinationOf(destination.target).status.modified + 1;
    setModified(destination.target, *time);
  }
}

// Makes the folder, and those above it, where they are missing.
void makeFolders(const std::string& path) {
  if (path.empty() || makeFolder(path) == 0) return;
  for (size_t end = 0; end != std::string::npos;) {
    end = path.find('/', end + 1);
    if (const int error = makeFolder(path.substr(0, end))) {
      refuse("cannot make the folder " + quoted(path) + ": " + std::strerror(error));
    }
  }
}

}  // namespace

std::optional<size_t> OutputWriter::reserve(const std::string& path, size_t job) {
  const Destination destination = destinationOf(path);
  checkNotInput(destination);
  if (destination.status.kind == FileKind::Stream) return std::nullopt;
  const auto [first, isNew] = jobs_.try_emplace(canonicalPath(destination.target), job);
  return isNew ? std::nullopt : std::optional(first->second);
}

// No shader includes a SPIR-V module.
bool OutputWriter::mustWait(const OutputSet& set) {
  const auto mayBeIncluded = [](const std::string& path) {
    const Destination destination = destinationOf(path);
    return destination.status.kind == FileKind::Regular && !holdsModule(destination);
  };
  return std::ranges::any_of(set.files, mayBeIncluded, &OutputFile::path) ||
         std::ranges::any_of(set.staleFiles, mayBeIncluded);
}

void OutputWriter::prepare(const std::string& path) {
  makeFolders(std::string(folderOf(path)));
  const Destination destination = destinationOf(path);
  checkTakesBytes(destination);
  if (destination.status.kind != FileKind::Stream) Replacement().write(destination, "");
}

void OutputWriter::write(const OutputSet& set) {
  // A path may lead to an input only once its folders exist.
  makeFolders(set.folder);
  std::vector<Destination> destinations;
  destinations.reserve(set.files.size());
  for (const OutputFile& file : set.files) {
    const Destination& destination = destinations.emplace_back(destinationOf(file.path));
    if (!file.mayReplaceModule || !holdsModule(destination)) checkNotInput(destination);
    checkTakesBytes(destination);
  }
  if (destinations.size() > 1 || !jobs_.empty()) checkDistinct(destinations, set.job);

  Replacement replacement;
  for (const std::string& path : set.staleFiles) {
    if (isStale(path, set, destinations)) replacement.remove(path);
  }
  const auto isStream = [&](size_t i) { return destinations[i].status.kind == FileKind::Stream; };
  for (size_t i = 0; i < destinations.size(); ++i) {
    if (!isStream(i)) replacement.write(destinations[i], set.files[i].bytes);
  }
  // A stream cannot be taken back, and may block, so it comes when the files are ready and have no names yet.
  for (size_t i = 0; i < destinations.size(); ++i) {
    if (!isStream(i)) continue;
    const OutputFile& file = set.files[i];
    if (const int error = writeStream(file.path, file.bytes)) cannotWrite(file.path, error);
  }

  const InterruptsDelayed delayed;
  std::unique_lock entering(entrance_);
  const std::shared_lock committing(committing_);
  entering.unlock();
  replacement.commit();
  if (set.looksLikeSource) markAsWrittenTogether(destinations);
}

void OutputWriter::watchInterrupts() {
  if (watcher_) return;
  watcher_.emplace([this](const std::function<void()>& interrupt) {
    const std::lock_guard entering(entrance_);
    const std::lock_guard alone(committing_);
    interrupt();
  });
}

void OutputWriter::checkNotInput(const Destination& destination) const {
  if (!destination.status.id) return;
  const std::optional<std::string> input = inputs_.nameOf(*destination.status.id);
  if (!input) return;
  wrongUsage("the output " + (*input == destination.path ? "" : quoted(destination.path) + " ") +
             "would overwrite the input " + quoted(*input));
}

void OutputWriter::checkDistinct(std::span<const Destination> destinations, size_t job) const {
  std::map<std::string, const Destination*> byPath;
  std::map<FileIdentity, const Destination*> byIdentity;
  for (const Destination& destination : destinations) {
    if (destination.status.id) {
      const Destination& first = *byIdentity.try_emplace(*destination.status.id, &destination).first->second;
      const bool bothArePrinted = first.path == kStandardStream && destination.path == kStandardStream;
      if (&first != &destination && !bothArePrinted) refuseOneFileTwice(first.path, destination.path);
    }
    if (destination.status.kind == FileKind::Stream) continue;
    const auto [first, isNew] = byPath.try_emplace(canonicalPath(destination.target), &destination);
    const auto owner = jobs_.find(first->first);
    if (!isNew || (owner != jobs_.end() && owner->second != job)) {
      refuseOneFileTwice(first->second->path, destination.path);
    }
  }
}

bool OutputWriter::isStale(const std::string& path, const OutputSet& set,
                           std::span<const Destination> destinations) const {
  const Destination stale = destinationOf(path);
  if (stale.status.kind != FileKind::Regular || inputs_.nameOf(*stale.status.id)) return false;
  const std::string place = canonicalPath(stale.target);
  const auto isOutput = [&](const Destination& output) { return canonicalPath(output.target) == place; };
  if (jobs_.contains(place) || std::ranges::any_of(destinations, isOutput)) return false;
  return !set.looksLikeSource || std::ranges::any_of(destinations, [&](const Destination& output) {
    return output.status.kind == FileKind::Regular && output.status.modified == stale.status.modified;
  });
}

}  // namespace burnish::cli
