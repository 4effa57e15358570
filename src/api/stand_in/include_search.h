#pragma once

#include <burnish/burnish.h>

#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace burnish::stand_in {

struct IncludeAnswer {
  std::string name;             // Empty if the file was not found.
  std::string_view text;        // Or else the reason.
  std::shared_ptr<void> owner;  // Hands the answer back to the application when it is dropped.
};

// Asks an application for the includes of one compilation, as glslang and libshaderc do. A quoted name that is not
// found is asked for again as if it were angled. An answer is held while the files that it includes are asked for,
// because includers keep stacks of open files.
class IncludeSearch {
 public:
  using Ask = std::function<IncludeAnswer(const burnish_include& include, bool asAngled)>;

  IncludeSearch(burnish_options* options, Ask ask) : ask_(std::move(ask)) {
    burnish_options_set_include_callback(options, serve, this);
  }
  IncludeSearch(const IncludeSearch&) = delete;
  IncludeSearch& operator=(const IncludeSearch&) = delete;
  ~IncludeSearch() { closeDownTo(0); }

 private:
  static void serve(void* self, burnish_include* include) {
    try {
      static_cast<IncludeSearch*>(self)->search(*include);
    } catch (const std::exception& exception) {
      burnish_include_fail(include, exception.what());
    }
  }

  void search(burnish_include& include) {
    closeDownTo(include.depth - 1);
    IncludeAnswer answer = ask_(include, include.angled != 0);
    if (answer.name.empty() && include.angled == 0) {
      answer.owner.reset();
      answer = ask_(include, true);
    }
    if (answer.name.empty()) return burnish_include_fail(&include, std::string(answer.text).c_str());
    burnish_include_provide(&include, answer.name.c_str(), answer.text.data(), answer.text.size());
    open_.push_back(std::move(answer.owner));
  }

  void closeDownTo(size_t count) {
    while (open_.size() > count) open_.pop_back();
  }

  Ask ask_;
  std::vector<std::shared_ptr<void>> open_;
};

}  // namespace burnish::stand_in
