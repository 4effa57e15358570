// `burnish batch MANIFEST`: many shaders, programs and variants in one process, on all cores.

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <set>
#include <thread>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/manifest.h"
#include "cli/outputs.h"
#include "cli/terminal.h"
#include "cli/text.h"

namespace burnish::cli {
namespace {

struct BatchSettings {
  std::string manifest;
  std::string folder;
  std::optional<std::string> depfile;
  uint32_t threads = 0;  // One a core.
  uint32_t shard = 1;
  uint32_t shards = 1;
  Arguments flags;  // For every shader, after the manifest's own.
};

BatchSettings parseBatchArguments(const Arguments& arguments) {
  BatchSettings settings;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    const auto valueOf = [&](std::string_view flag) -> std::optional<std::string> {
      if (!argument.starts_with(flag)) return std::nullopt;
      if (argument != flag) return argument.substr(flag.size() + (argument[flag.size()] == '=' ? 1 : 0));
      if (++i == arguments.size()) wrongUsage(quoted(flag) + " needs a value");
      return arguments[i];
    };
    if (const auto threads = valueOf("-j")) {
      settings.threads = parseNumber(*threads).value_or(0);
      if (settings.threads == 0) wrongUsage("-j needs a number of threads, such as -j 8");
    } else if (const auto shard = valueOf("--shard")) {
      const size_t slash = shard->find('/');
      settings.shard = parseNumber(shard->substr(0, slash)).value_or(0);
      settings.shards = slash == std::string::npos ? 0 : parseNumber(shard->substr(slash + 1)).value_or(0);
      if (settings.shard == 0 || settings.shard > settings.shards) wrongUsage("--shard needs K/N, with K from 1 to N");
    } else if (const auto folder = valueOf("-o")) {
      settings.folder = *folder;
    } else if (const auto depfile = valueOf("-MF")) {
      settings.depfile = depfile;
    } else if (settings.manifest.empty() && extensionOf(argument) == "json" && !argument.starts_with('-')) {
      settings.manifest = argument;
    } else {
      settings.flags.push_back(argument);
    }
  }
  return settings;
}

using Digest = std::pair<uint64_t, uint64_t>;

// One variant of one entry, and what came of it.
struct BatchJob {
  const ManifestEntry* entry;
  size_t variant;
  bool isDone = false;
  ExitStatus status = ExitStatus::Success;
  std::string messages;
  std::vector<std::pair<std::string, Digest>> outputs;
};

class Batch {
 public:
  explicit Batch(const BatchSettings& settings) : settings_(settings), entries_(readManifest(settings.manifest)) {
    std::set<std::string> outputs;
    for (const ManifestEntry& entry : entries_) {
      checkFlags(entry);
      for (size_t variant = 0; variant < entry.variantCount(); ++variant) {
        if (outputs.size() % settings.shards == settings.shard - 1) jobs_.push_back({&entry, variant});
        if (outputs.insert(entry.outputOf(variant)).second) continue;
        refuse(settings.manifest + ": two outputs are named " + quoted(entry.outputOf(variant)) +
               "; give each an \"output\", with {MACRO} for every macro of its \"variants\"");
      }
    }
  }

  ExitStatus run() {
    const size_t threads = settings_.threads != 0 ? settings_.threads : std::thread::hardware_concurrency();
    {
      std::vector<std::jthread> helpers;
      try {
        while (helpers.size() + 1 < std::min(threads, jobs_.size())) helpers.emplace_back([this] { work(); });
      } catch (const std::system_error&) {
        // The threads that there are do all the work.
      }
      work();
    }
    if (settings_.depfile) writeDepfile();
    return sumUp();
  }

 private:
  Invocation invocationOf(const ManifestEntry& entry, size_t variant) const {
    Arguments arguments = entry.flags;
    for (const Arguments& more : {settings_.flags, entry.definesOf(variant), entry.sources}) {
      arguments.insert(arguments.end(), more.begin(), more.end());
    }
    arguments.insert(arguments.end(), {"-o", joinPath(settings_.folder, entry.outputOf(variant))});
    return parseArguments(arguments, entry.grouping);
  }

  void checkFlags(const ManifestEntry& entry) const {
    const Invocation invocation = invocationOf(entry, 0);
    if (invocation.inputs.size() != entry.sources.size()) wrongUsage("a batch takes its shaders from one manifest");
    if (invocation.outputPath == kStandardStream) wrongUsage("a batch cannot write to standard output");
  }

  void work() {
    const CompilerHandle compiler(burnish_compiler_create());
    for (size_t next = 0; (next = nextJob_++) < jobs_.size();) {
      BatchJob& job = jobs_[next];
      try {
        compile(compiler.get(), job);
      } catch (const Failure& failure) {
        job.messages += describe(failure, color_);
        job.status = ExitStatus::Refused;
      } catch (const std::bad_alloc&) {
        job.status = ExitStatus::Refused;
      }
      finish(job);
    }
  }

  void compile(burnish_compiler* compiler, BatchJob& job) {
    const Invocation invocation = invocationOf(*job.entry, job.variant);
    burnish_options_set(invocation.options.get(), BURNISH_OPTION_COLOR, invocation.color.value_or(color_));
    const bool links = job.entry->grouping == Grouping::Linked;
    if (!links) checkOutputPaths(invocation);
    const ResultHandle result = links ? linkInputs(compiler, invocation, files_)
                                      : compileInput(compiler, invocation, invocation.inputs[0], files_);
    job.messages.append(burnish_result_messages(result.get())).append(burnish_result_report(result.get()));
    noteDependencies(*job.entry, result.get());
    if (burnish_result_status(result.get()) != BURNISH_OK) {
      job.status = ExitStatus::Refused;
      return;
    }
    if (const std::string_view folder = folderOf(*invocation.outputPath); !folder.empty()) {
      makeFolder(std::string(folder));
    }
    const std::vector<std::string> paths = links ? writeLinkedOutputs(invocation, result.get())
                                                 : writeOutputs(invocation, invocation.inputs, result.get());
    for (size_t i = 0; i < paths.size(); ++i) {
      const burnish_module* module = burnish_result_module(result.get(), i);
      const XXH128_hash_t hash = XXH3_128bits(module->data, module->size);
      job.outputs.emplace_back(paths[i], Digest(hash.low64, hash.high64));
    }
  }

  void noteDependencies(const ManifestEntry& entry, const burnish_result* result) {
    if (!settings_.depfile) return;
    const std::lock_guard lock(mutex_);
    dependencies_.insert(entry.sources.begin(), entry.sources.end());
    for (size_t i = 0; const char* included = burnish_result_include(result, i); ++i) dependencies_.insert(included);
  }

  // Messages come in the order of the manifest, whichever thread is first.
  void finish(BatchJob& finished) {
    constexpr std::string_view kClearLine = "\r\x1b[K";
    const std::lock_guard lock(mutex_);
    finished.isDone = true;
    std::string text(showsProgress_ ? kClearLine : "");
    for (; reported_ < jobs_.size() && jobs_[reported_].isDone; ++reported_) {
      BatchJob& job = jobs_[reported_];
      text += std::exchange(job.messages, {});
      if (job.status != ExitStatus::Success) text += "failed: " + job.entry->outputOf(job.variant) + "\n";
    }
    if (showsProgress_ && reported_ < jobs_.size()) {
      text += "[" + std::to_string(reported_) + "/" + std::to_string(jobs_.size()) + "]";
    }
    printToStandardError(text);
  }

  void writeDepfile() const {
    std::string rule;
    for (const BatchJob& job : jobs_) {
      for (const auto& [path, digest] : job.outputs) rule.append(rule.empty() ? "" : " ").append(escapedForMake(path));
    }
    rule.append(": ").append(escapedForMake(settings_.manifest));
    for (const std::string& path : dependencies_) rule.append(" ").append(escapedForMake(path));
    writeFile(*settings_.depfile, rule.starts_with(':') ? "" : rule + "\n");
  }

  ExitStatus sumUp() const {
    std::map<Digest, std::string_view> firsts;
    std::string repeats;
    size_t written = 0;
    size_t failed = 0;
    for (const BatchJob& job : jobs_) {
      failed += job.status != ExitStatus::Success ? 1 : 0;
      written += job.outputs.size();
      for (const auto& [path, digest] : job.outputs) {
        const auto [first, isNew] = firsts.emplace(digest, path);
        if (!isNew) repeats.append(path).append(" is identical to ").append(first->second).append("\n");
      }
    }
    printToStandardOutput(repeats);
    printToStandardError(std::to_string(jobs_.size() - failed) + " compiled, " + std::to_string(failed) + " failed; " +
                         std::to_string(written) + " files written, " + std::to_string(firsts.size()) + " distinct\n");
    return failed == 0 ? ExitStatus::Success : ExitStatus::Refused;
  }

  const BatchSettings& settings_;
  const std::vector<ManifestEntry> entries_;
  const bool color_ = terminalWantsColor();
  const bool showsProgress_ = isatty(STDERR_FILENO) != 0;
  std::vector<BatchJob> jobs_;
  std::atomic<size_t> nextJob_ = 0;
  FileCache files_;
  std::mutex mutex_;  // Guards what follows, and BatchJob::isDone.
  size_t reported_ = 0;
  std::set<std::string> dependencies_;
};

}  // namespace

ExitStatus runBatch(const Arguments& arguments) {
  const BatchSettings settings = parseBatchArguments(arguments);
  if (std::ranges::count(arguments, "--help") > 0) return runCompile({"--help"});
  if (settings.manifest.empty()) wrongUsage("burnish batch needs a manifest, such as shaders.json");
  return Batch(settings).run();
}

}  // namespace burnish::cli
