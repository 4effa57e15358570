#include "text/namer.h"

#include <algorithm>

#include "support/format.h"
#include "support/scan.h"

namespace burnish::text {

constexpr uint32_t kTypicalNames = 64;

Namer::Namer(Arena& arena, Dialect& dialect) : arena_(arena), dialect_(dialect), interner_(arena, kTypicalNames) {
  keep(dialect.entryName);
}

NameId Namer::intern(std::string_view name) {
  const NameId id = interner_.intern(name);
  entries_.resize(interner_.size());
  return id;
}

bool Namer::startsReserved() const {
  return std::ranges::any_of(dialect_.reservedPrefixes,
                             [this](std::string_view prefix) { return candidate_.from().starts_with(prefix); });
}

bool Namer::take(NameId name) {
  State& state = entries_[name].state;
  if (state == State::Unknown) {
    const HashedName hashed = interner_.hashed(name);
    state = dialect_.isKeyword(hashed) || dialect_.isBuiltInFunction(hashed) ? State::Reserved : State::Free;
  }
  if (state != State::Free) return false;
  state = State::Taken;
  return true;
}

std::string_view Namer::keep(std::string_view name) {
  entries_[intern(name)].state = State::Kept;
  return name;
}

Namer::State Namer::stateOf(std::string_view name) const {
  const NameId id = interner_.find(name);
  return id == NameId::None ? State::Unknown : entries_[id].state;
}

// Names from SPIR-V may hold anything, and WebGL allows 256 characters.
void Namer::sanitize(std::string_view wish) {
  constexpr size_t kLongest = 200;
  candidate_.truncate(0);
  if (wish.empty() || isDigit(wish[0])) candidate_ << 'v';
  for (const char c : wish.substr(0, kLongest)) {
    const bool isAlphanumeric = isNameCharacter(c) && c != '_';
    if (isAlphanumeric || !candidate_.from().ends_with('_')) candidate_ << (isAlphanumeric ? c : '_');
  }
  if (startsReserved()) sanitize(format(arena_, "v{}", candidate_.from()));
}

// If `gl_` is reserved, the number follows `gl` directly.
void Namer::startSuffix() {
  if (candidate_.from().ends_with('_')) return;
  candidate_ << '_';
  if (startsReserved()) candidate_.truncate(candidate_.size() - 1);
}

NameId Namer::claimLike(std::string_view wish) {
  sanitize(wish);
  const NameId plain = intern(candidate_.from());
  if (take(plain)) {
    entries_[plain].lastSuffix = 1;
    return plain;
  }
  startSuffix();
  for (const uint32_t stem = candidate_.size();; candidate_.truncate(stem)) {
    candidate_ << ++entries_[plain].lastSuffix;
    if (const NameId numbered = intern(candidate_.from()); take(numbered)) return numbered;
  }
}

NameId Namer::claimShort() {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  while (true) {
    candidate_.truncate(0);
    if (dialect_.minifies) {
      for (uint32_t left = ++nextShort_; left != 0; left = (left - 1) / kLetters.size()) {
        candidate_ << kLetters[(left - 1) % kLetters.size()];
      }
    } else {
      candidate_ << 't' << nextTemporary_++;
    }
    const NameId name = intern(candidate_.from());
    // No word of the language is a letter and a number.
    if (!dialect_.minifies && entries_[name].state == State::Unknown) entries_[name].state = State::Free;
    if (take(name)) return name;
  }
}

NameId Namer::claim(std::string_view wish) {
  return dialect_.minifies || wish.empty() ? claimShort() : claimLike(wish);
}

std::string_view Namer::claimLocal(std::string_view wish) {
  locals_.push(claim(wish));
  return interner_.text(locals_.back());
}

void Namer::leave(Scope scope) {
  while (locals_.size() > scope.locals) entries_[locals_.pop()].state = State::Free;
  nextShort_ = scope.nextShort;
}

// Those that can keep their names choose first.
std::span<const std::string_view> Namer::nameMembers(std::span<const ir::Member> members) {
  const std::span<std::string_view> names = arena_.filled<std::string_view>(members.size());
  ++structCount_;
  const auto takeCandidate = [this](std::string_view& name) {
    const NameId id = intern(candidate_.from());
    const bool isFree = std::exchange(entries_[id].lastStruct, structCount_) != structCount_;
    if (isFree && !dialect_.isKeyword(interner_.hashed(id))) name = interner_.text(id);
  };
  for (uint32_t i = 0; i < members.size(); ++i) {
    sanitize(members[i].name);
    if (candidate_.from() == members[i].name) takeCandidate(names[i]);
  }
  for (uint32_t i = 0; i < members.size(); ++i) {
    for (uint32_t number = i; names[i].empty(); number += static_cast<uint32_t>(members.size())) {
      sanitize(members[i].name);
      candidate_ << number;
      takeCandidate(names[i]);
    }
  }
  return names;
}

}  // namespace burnish::text
