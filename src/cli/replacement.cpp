#include "cli/replacement.h"

#include <cerrno>
#include <cstring>

#include "cli/failure.h"
#include "cli/paths.h"

namespace burnish::cli {

void cannotWrite(const std::string& path, int error) {
  refuse("cannot write " + (path == kStandardStream ? "standard output" : quoted(path)) + ": " + std::strerror(error));
}

void Replacement::write(const Destination& destination, std::string_view bytes) {
  Step& step = steps_.emplace_back(destination.path, destination.target);
  step.exists = destination.status.kind != FileKind::Missing;
  step.file.emplace(bytes, step.exists ? std::optional(destination.status.permissions) : std::nullopt);
  if (const int error = step.file->prepare(std::string(folderOf(step.target)))) cannotWrite(step.path, error);
}

void Replacement::remove(const std::string& path) {
  steps_.emplace_back(path, path);
}

void Replacement::commit() {
  const auto check = [this](const Step& step, int error) {
    if (error == 0) return;
    for (const Step& each : steps_) undo(each);
    if (step.file) cannotWrite(step.path, error);
    refuse("cannot remove " + quoted(step.path) + ", which an earlier link wrote: " + std::strerror(error));
  };
  // What may fill the disk comes first. A whole file that replaces none needs no temporary name.
  for (Step& step : steps_) {
    if (step.exists || !step.file->isWritten()) check(step, nameTemporarily(step));
  }
  for (Step& step : steps_) check(step, putInPlace(step, &step == &steps_.back()));
  for (const Step& step : steps_) {
    if (step.state == State::Swapped) removeFile(step.temporary);
  }
}

// A removal takes its name with an empty file.
int Replacement::nameTemporarily(Step& step) {
  NewFile empty("", std::nullopt);
  int error = EEXIST;
  for (uint64_t number = processNumber(); error == EEXIST; ++number) {
    step.temporary = std::string(folderOf(step.target)).append(".burnish-").append(std::to_string(number));
    error = (step.file ? *step.file : empty).name(step.temporary);
  }
  if (error == 0) step.state = State::Named;
  return error;
}

int Replacement::putInPlace(Step& step, bool isLast) {
  const auto reach = [&step](State state, int error) {
    if (error == 0) step.state = state;
    return error;
  };
  if (!step.file) return reach(State::Swapped, renameFile(step.target, step.temporary));
  if (step.state == State::Waiting) {
    // Another process may have made the file meanwhile.
    if (const int error = reach(State::Created, step.file->name(step.target)); error != EEXIST) return error;
    step.exists = true;
    if (const int error = nameTemporarily(step)) return error;
  }
  // The old file is kept for as long as a later step may fail.
  if (step.exists && !isLast && reach(State::Swapped, swapFiles(step.temporary, step.target)) == 0) return 0;
  return reach(step.exists ? State::Replaced : State::Created, renameFile(step.temporary, step.target));
}

void Replacement::undo(const Step& step) {
  if (step.state == State::Named) removeFile(step.temporary);
  if (step.state == State::Created) removeFile(step.target);
  if (step.state == State::Swapped) renameFile(step.temporary, step.target);
}

}  // namespace burnish::cli
