#pragma once

#include "ir/types.h"
#include "support/interner.h"
#include "support/text_buffer.h"
#include "text/dialect.h"

namespace burnish::text {

// Gives out identifiers so that none hides another, a keyword or a built-in function.
class Namer {
 public:
  struct Scope {
    uint32_t locals;
    uint32_t nextShort;
  };

  Namer(Arena& arena, Dialect& dialect);

  // For a name that the application sees, and that is known to be valid.
  std::string_view keep(std::string_view name);
  // As close to `wish` as can be, also when minifying.
  std::string_view claimVisible(std::string_view wish) { return interner_.text(claimLike(wish)); }
  // These two are shortened when minifying. `wish` may be empty.
  std::string_view claimGlobal(std::string_view wish) { return interner_.text(claim(wish)); }
  std::string_view claimLocal(std::string_view wish);
  bool isInUse(std::string_view name) const { return stateOf(name) >= State::Taken; }
  // Whether a declaration hides the built-in function of this name.
  bool isKept(std::string_view name) const { return stateOf(name) == State::Kept; }

  Scope enter() const { return {locals_.size(), nextShort_}; }
  void leave(Scope scope);
  void startFunction() { nextTemporary_ = 0; }

  // Identifiers that are no keywords, and differ from each other.
  std::span<const std::string_view> nameMembers(std::span<const ir::Member> members);

 private:
  enum class State : uint8_t { Unknown, Free, Reserved, Taken, Kept };

  struct Entry {
    State state = State::Unknown;
    uint32_t lastSuffix = 1;
    uint32_t lastStruct = 0;  // That has a member of this name.
  };

  NameId intern(std::string_view name);
  State stateOf(std::string_view name) const;
  bool take(NameId name);
  NameId claim(std::string_view wish);
  NameId claimLike(std::string_view wish);
  NameId claimShort();
  bool startsReserved() const;
  void sanitize(std::string_view wish);
  void startSuffix();

  Arena& arena_;
  Dialect& dialect_;
  Interner interner_;
  List<Entry, NameId> entries_{arena_};
  List<NameId> locals_{arena_};
  TextBuffer candidate_{arena_};
  uint32_t structCount_ = 0;
  uint32_t nextShort_ = 0;
  uint32_t nextTemporary_ = 0;
};

}  // namespace burnish::text
