// `burnish batch MANIFEST`: many shaders, programs and variants in one process, on all cores.

#include <algorithm>
#include <atomic>
#include <set>
#include <thread>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "cli/commands.h"
#include "cli/manifest.h"
#include "cli/outputs.h"
#include "cli/paths.h"
#include "cli/terminal.h"
#include "cli/text.h"
#include "cli/variant_header.h"

namespace burnish::cli {
namespace {

struct BatchSettings {
  std::string manifest;
  std::string folder;
  std::optional<std::string> depfile;
  std::optional<std::string> depfileTarget;
  std::optional<std::string> header;  // Takes the place of all the modules' files.
  bool reflectsEach = false;
  uint32_t threads = 0;  // One a core.
  uint32_t shard = 1;
  uint32_t shards = 1;
  Arguments defaults;  // For every shader, before the manifest's own.
  Arguments flags;     // For every shader, after the manifest's own.
};

BatchSettings parseBatchArguments(const Arguments& arguments, InputFiles& files) {
  BatchSettings settings;
  for (ArgumentReader reader = {arguments}; !reader.isDone();) {
    const std::string& argument = reader.take();
    const auto valueOf = [&](std::string_view flag) -> std::optional<std::string> {
      if (!argument.starts_with(flag)) return std::nullopt;
      if (argument != flag) return argument.substr(flag.size() + (argument[flag.size()] == '=' ? 1 : 0));
      return reader.takeValueOf(flag);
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
    } else if (const auto target = valueOf("-MT")) {
      settings.depfileTarget = target;
    } else if (const auto header = valueOf("--header")) {
      if (header->empty() || header == kStandardStream) wrongUsage("--header needs a file");
      settings.header = header;
    } else if (const auto flag = valueOf("--default")) {
      settings.defaults.push_back(*flag);
    } else if (argument == "--reflect") {
      settings.reflectsEach = true;
    } else {
      settings.flags.push_back(argument);
    }
  }
  if (settings.header && settings.shards > 1)
    wrongUsage("--header needs all the outputs, so it cannot be used with --shard");
  if (settings.depfileTarget && !settings.depfile) settings.flags.push_back("-MT" + *settings.depfileTarget);
  const std::vector<size_t> inputs = findInputs(settings.flags, files);
  if (inputs.empty()) wrongUsage("burnish batch needs a manifest, such as shaders.json");
  if (inputs.size() > 1) wrongUsage("a batch takes its shaders from one manifest");
  settings.manifest = settings.flags[inputs[0]];
  settings.flags.erase(settings.flags.begin() + static_cast<ptrdiff_t>(inputs[0]));
  return settings;
}

// The number of the job that the depfile and the header of the batch belong to.
constexpr size_t kWholeBatch = SIZE_MAX;

using Digest = std::pair<uint64_t, uint64_t>;

// One variant of one entry, and what came of it.
struct BatchJob {
  const ManifestEntry* entry;
  size_t variant;
  size_t number;  // Among those of all shards.
  bool isDone = false;
  bool hasFailed = false;
  std::string messages;
  std::string writeFailure;
  std::vector<std::pair<std::string, Digest>> outputs;
  std::vector<EmbeddedModule> embedded;
  std::unique_ptr<OutputSet> waiting;  // To be written when all jobs have read their includes.
};

class Batch {
 public:
  Batch(const BatchSettings& settings, InputFiles& files)
      : settings_(settings), files_(files), writer_(files), manifest_(readManifest(settings.manifest, files)) {
    for (const ManifestEntry& entry : manifest_.entries) {
      for (const std::string& source : entry.sources) files_.announce(source);
    }
    if (settings.depfile) writer_.reserve(*settings.depfile, kWholeBatch);
    if (settings.header && writer_.reserve(*settings.header, kWholeBatch)) {
      wrongUsage("two outputs would be written to " + quoted(*settings.header));
    }
    size_t number = 0;
    for (const ManifestEntry& entry : manifest_.entries) {
      Invocation invocation = invocationOf(entry, 0);
      for (size_t variant = 0; variant < entry.variantCount(); ++variant, ++number) {
        nameOutputs(invocation, entry, variant);
        reserveOutputs(invocation, entry, variant, number);
        if (number % settings.shards == settings.shard - 1) jobs_.push_back({&entry, variant, number});
      }
    }
  }

  ExitStatus run() {
    // Outputs without their rule would look up to date to a build system.
    if (settings_.depfile) OutputWriter::prepare(*settings_.depfile);
    if (settings_.header) OutputWriter::prepare(*settings_.header);
    inParallel([this](burnish_compiler* compiler, BatchJob& job) { runJob(compiler, job); });
    if (std::ranges::any_of(jobs_, [](const BatchJob& job) { return job.waiting != nullptr; })) {
      inParallel([this](burnish_compiler*, BatchJob& job) { writeIfWaiting(job); });
    }
    // These come last whether or not the job had to wait, so that no message depends on the files that were there.
    for (const BatchJob& job : jobs_) {
      if (!job.writeFailure.empty()) printToStandardError(job.writeFailure + failureLine(job));
    }
    writeWholeBatch();
    return sumUp();
  }

 private:
  void nameOutputs(Invocation& invocation, const ManifestEntry& entry, size_t variant) const {
    const std::string path = joinPath(settings_.folder, entry.outputOf(variant));
    invocation.outputPath = path;
    if (!settings_.reflectsEach) return;
    invocation.reflectionPath = entry.grouping == Grouping::Linked ? joinPath(path, "link.json") : path + ".json";
    burnish_options_set(invocation.options.get(), BURNISH_OPTION_REFLECT, 1);
  }

  Invocation invocationOf(const ManifestEntry& entry, size_t variant) const {
    const std::vector<MacroSetting> macros = entry.macrosOf(variant);
    const ArgumentGroup groups[] = {
        {settings_.defaults, {}, hasLinks_},
        {manifest_.settings.flags, {}, hasLinks_},
        {manifest_.settings.includeFlags, manifest_.settings.macros},
        {entry.settings.flags},
        {entry.settings.includeFlags, entry.settings.macros},
        {settings_.flags, {}, hasLinks_},
        {entry.sources, macros},
    };
    Invocation invocation = parseArguments(groups, files_, entry.grouping);
    if (invocation.inputs.size() != entry.sources.size()) {
      wrongUsage(settings_.manifest + ": " + quoted(invocation.inputs[0].path) +
                 " is no flag; a batch takes its shaders from \"source\" and \"link\"");
    }
    if (invocation.outputPath || invocation.request != Request::Compile) {
      wrongUsage(settings_.manifest + ": \"flags\" can hold none of -o, --help and --version");
    }
    if (settings_.reflectsEach && (invocation.reflectionPath || invocation.output == BURNISH_OUTPUT_PREPROCESSED)) {
      wrongUsage("--reflect cannot be used with --reflect=FILE, -E or -M");
    }
    const bool givesModules = invocation.output != BURNISH_OUTPUT_NONE && invocation.wordFormat == WordFormat::Binary;
    if (settings_.header && (!givesModules || invocation.dependencies != Dependencies::None)) {
      wrongUsage("--header cannot be used with -fsyntax-only, -mfmt, -M or -MD; -MF FILE writes a rule for the header");
    }
    nameOutputs(invocation, entry, variant);
    return invocation;
  }

  // Those of the other shards count too, so that every shard comes to the same verdict.
  void reserveOutputs(const Invocation& invocation, const ManifestEntry& entry, size_t variant, size_t number) {
    const OutputPaths paths = entry.grouping == Grouping::Linked ? linkedOutputPathsOf(invocation)
                                                                 : outputPathsOf(invocation, invocation.inputs[0]);
    const auto isTaken = [&](const std::optional<std::string>& path) {
      if (path == kStandardStream) wrongUsage("a batch cannot write to standard output");
      return path && writer_.reserve(*path, number);
    };
    if (!settings_.header && isTaken(paths.module)) {
      refuse(settings_.manifest + ": two outputs are named " + quoted(entry.outputOf(variant)) +
             "; give each an \"output\", with {MACRO} for every macro of its \"variants\"");
    }
    for (const std::optional<std::string>& path : {paths.reflection, paths.dependencies}) {
      if (!isTaken(path)) continue;
      wrongUsage(settings_.manifest + ": two outputs would be written to " + quoted(*path) +
                 (path == paths.reflection ? "; give each entry its own --reflect=FILE, or use --reflect alone" : ""));
    }
  }

  // Calls step(compiler, job) for every job, on as many threads as the settings allow.
  template <typename Step>
  void inParallel(const Step& step) {
    const size_t cores = std::thread::hardware_concurrency();
    const size_t threads = std::min(settings_.threads != 0 ? settings_.threads : cores, jobs_.size());
    std::atomic<size_t> nextJob = 0;
    const auto work = [&] {
      const CompilerHandle compiler(burnish_compiler_create());
      for (size_t next = 0; (next = nextJob++) < jobs_.size();) step(compiler.get(), jobs_[next]);
    };
    std::vector<std::jthread> helpers;
    try {
      if (threads > 1) writer_.watchInterrupts();
      while (helpers.size() + 1 < threads) helpers.emplace_back(work);
    } catch (const std::system_error&) {
      // The threads that there are do all the work.
    }
    work();
  }

  // Adds the message of a failure to `messages`.
  template <typename Step>
  void attempt(BatchJob& job, std::string& messages, const Step& step) const {
    try {
      step();
      return;
    } catch (const Failure& failure) {
      messages += describe(failure, color_);
    } catch (const std::bad_alloc&) {
      messages += describe({ExitStatus::Refused, "out of memory"}, color_);
    }
    job.hasFailed = true;
    job.outputs.clear();
  }

  void runJob(burnish_compiler* compiler, BatchJob& job) {
    attempt(job, job.messages, [&] { compile(compiler, job); });
    if (job.hasFailed) job.messages += failureLine(job);
    if (job.waiting && !OutputWriter::mustWait(*job.waiting)) writeIfWaiting(job);
    finish(job);
  }

  void writeIfWaiting(BatchJob& job) {
    if (!job.waiting) return;
    attempt(job, job.writeFailure, [&] { writer_.write(*job.waiting); });
    job.waiting.reset();
  }

  void compile(burnish_compiler* compiler, BatchJob& job) {
    const Invocation invocation = invocationOf(*job.entry, job.variant);
    burnish_options_set(invocation.options.get(), BURNISH_OPTION_COLOR, invocation.color.value_or(color_));
    const bool links = job.entry->grouping == Grouping::Linked;
    const ResultHandle result = compileInputs(compiler, invocation, invocation.inputs, files_);
    job.messages.append(burnish_result_messages(result.get())).append(burnish_result_report(result.get()));
    noteDependencies(*job.entry, result.get());
    job.hasFailed = burnish_result_status(result.get()) != BURNISH_OK;
    if (job.hasFailed) return;
    OutputSet set =
        links ? linkedOutputsOf(invocation, result.get()) : outputsOf(invocation, invocation.inputs, result.get());
    set.job = job.number;
    for (const OutputFile& module : std::span(set.files).last(set.moduleCount)) {
      const XXH128_hash_t hash = XXH3_128bits(module.bytes.data(), module.bytes.size());
      job.outputs.emplace_back(module.path, Digest(hash.low64, hash.high64));
    }
    if (settings_.header) embed(job, set, invocation.output != BURNISH_OUTPUT_SPIRV);
    if (set.files.empty()) return;
    set.folder = links ? std::string_view(*invocation.outputPath) : folderOf(*invocation.outputPath);
    job.waiting = std::make_unique<OutputSet>(std::move(set));
  }

  // Takes the modules out of the set, and keeps one of each for the header.
  void embed(BatchJob& job, OutputSet& set, bool isText) {
    const ManifestEntry& entry = *job.entry;
    const std::lock_guard lock(mutex_);
    for (OutputFile& file : std::span(set.files).last(set.moduleCount)) {
      std::string name =
          entry.grouping == Grouping::Linked ? joinPath(entry.output, fileNameOf(file.path)) : entry.output;
      const std::string& bytes = *embedded_.insert(std::move(file.bytes)).first;
      job.embedded.push_back({&entry, job.variant, std::move(name), &bytes, isText});
    }
    set.files.resize(set.files.size() - std::exchange(set.moduleCount, 0));
    set.staleFiles.clear();
  }

  static std::string failureLine(const BatchJob& job) { return "failed: " + job.entry->outputOf(job.variant) + "\n"; }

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
      text += std::exchange(jobs_[reported_].messages, {});
    }
    if (showsProgress_ && reported_ < jobs_.size()) {
      text += "[" + std::to_string(reported_) + "/" + std::to_string(jobs_.size()) + "]";
    }
    printToStandardError(text);
  }

  // A header that lacked a module would look up to date, so a failure leaves the old one.
  void writeWholeBatch() {
    OutputSet set = {.job = kWholeBatch};
    if (settings_.depfile) set.files.push_back({*settings_.depfile, dependencyRule()});
    if (settings_.header && std::ranges::none_of(jobs_, &BatchJob::hasFailed)) {
      std::vector<EmbeddedModule> modules;
      for (BatchJob& job : jobs_) std::ranges::move(job.embedded, std::back_inserter(modules));
      set.files.push_back({*settings_.header, variantHeader(*settings_.header, modules)});
    }
    writer_.write(set);
  }

  std::string targets() const {
    if (settings_.header) return escapedForMake(*settings_.header);
    std::string list;
    for (const BatchJob& job : jobs_) {
      for (const auto& [path, digest] : job.outputs) list.append(list.empty() ? "" : " ").append(escapedForMake(path));
    }
    return list;
  }

  std::string dependencyRule() const {
    std::string rule = settings_.depfileTarget.value_or(targets()) + ":";
    if (settings_.manifest != kStandardStream) rule.append(" ").append(escapedForMake(settings_.manifest));
    for (const std::string& path : dependencies_) rule.append(" ").append(escapedForMake(path));
    return rule.starts_with(':') ? "" : rule + "\n";
  }

  ExitStatus sumUp() const {
    std::map<Digest, std::string_view> firsts;
    std::string repeats;
    size_t written = 0;
    size_t failed = 0;
    for (const BatchJob& job : jobs_) {
      failed += job.hasFailed ? 1 : 0;
      written += job.outputs.size();
      for (const auto& [path, digest] : job.outputs) {
        const auto [first, isNew] = firsts.emplace(digest, path);
        if (!isNew) repeats.append(path).append(" is identical to ").append(first->second).append("\n");
      }
    }
    std::string outcome = std::to_string(written) +
                          (settings_.header ? " modules in the header, " : " files written, ") +
                          std::to_string(firsts.size()) + " distinct\n";
    if (settings_.header && failed > 0) outcome = "the header is not written\n";
    if (!settings_.header) printToStandardOutput(repeats);
    printToStandardError(std::to_string(jobs_.size() - failed) + " compiled, " + std::to_string(failed) + " failed; " +
                         outcome);
    return failed == 0 ? ExitStatus::Success : ExitStatus::Refused;
  }

  const BatchSettings& settings_;
  InputFiles& files_;
  OutputWriter writer_;
  const Manifest manifest_;
  const bool hasLinks_ = std::ranges::count(manifest_.entries, Grouping::Linked, &ManifestEntry::grouping) > 0;
  const bool color_ = terminalWantsColor();
  const bool showsProgress_ = standardErrorIsTerminal();
  std::vector<BatchJob> jobs_;
  std::mutex mutex_;  // Guards what follows, and BatchJob::isDone.
  size_t reported_ = 0;
  std::set<std::string> dependencies_;
  std::set<std::string> embedded_;
};

}  // namespace

ExitStatus runBatch(const Arguments& arguments, InputFiles& files) {
  for (const std::string& argument : arguments) {
    if (argument == "-h" || argument == "--help" || argument == "--version") return runCompile({argument}, files);
  }
  const BatchSettings settings = parseBatchArguments(arguments, files);
  return Batch(settings, files).run();
}

}  // namespace burnish::cli
