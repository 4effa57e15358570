#include "support/arena.h"

#include <algorithm>
#include <initializer_list>

namespace burnish {
namespace {

constexpr size_t kSmallestChunk = size_t{256} << 10;
constexpr size_t kMostBytesKept = size_t{64} << 20;

}  // namespace

Arena::~Arena() {
  for (Chunk* chunk : {used_, spare_}) {
    while (chunk != nullptr) ::operator delete(std::exchange(chunk, chunk->next));
  }
}

void Arena::reset() {
  size_t kept = usedBytes_;
  for (const Chunk* chunk = spare_; chunk != nullptr; chunk = chunk->next) kept += chunk->size;
  while (used_ != nullptr) {
    Chunk* chunk = std::exchange(used_, used_->next);
    if (kept > kMostBytesKept) {
      kept -= chunk->size;
      ::operator delete(chunk);
    } else {
      chunk->next = std::exchange(spare_, chunk);
    }
  }
  cursor_ = nullptr;
  end_ = nullptr;
  usedBytes_ = 0;
}

Arena::Chunk* Arena::takeSpare(size_t size) {
  for (Chunk** link = &spare_; *link != nullptr; link = &(*link)->next) {
    if ((*link)->size >= size) return std::exchange(*link, (*link)->next);
  }
  return nullptr;
}

void* Arena::allocateInNextChunk(size_t size) {
  Chunk* chunk = takeSpare(size);
  if (chunk == nullptr) {
    const size_t chunkSize = std::max({size, kSmallestChunk, usedBytes_ / 2 / kAlignment * kAlignment});
    chunk = new (::operator new(sizeof(Chunk) + chunkSize)) Chunk{nullptr, chunkSize};
  }
  chunk->next = std::exchange(used_, chunk);
  usedBytes_ += chunk->size;
  char* start = reinterpret_cast<char*>(chunk + 1);
  cursor_ = start + size;
  end_ = start + chunk->size;
  return start;
}

}  // namespace burnish
