#include "engine/solver/successors.h"

#include <bit>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace seabattle::solver {
namespace {

// Whether the move fits is unpredictable, so every state is written and only some are kept.
[[gnu::always_inline]] inline int find_one_by_one(std::span<const State> sources,
                                                  const Transition& transition, Successors& found) {
  const Transition move = transition;
  std::size_t count = 0;
  for (std::uint32_t i = 0; i < sources.size(); ++i) {
    const std::uint64_t before = sources[i] >> kBlockedShift;
    const std::uint64_t stocks = sources[i] & move.needed_stocks;
    const int passed = std::countr_one(before | move.blocks);
    const State state = (((before | move.blocks) >> passed) << kBlockedShift) |
                        (static_cast<State>(move.base_layer + (2 * passed)) << kLayerShift) |
                        (stocks >> move.stock_shift);
    found.states[count] = state;
    found.slots[count] = slot_of(state, move.hash_shift);
    found.sources[count] = i;
    count +=
        static_cast<unsigned>((before & move.occupies) == 0) & static_cast<unsigned>(stocks != 0);
  }
  return static_cast<int>(count);
}

int find_portable(std::span<const State> sources, const Transition& move, Successors& found) {
  return find_one_by_one(sources, move, found);
}

#if defined(__x86_64__)
// AVX2 has no 64-bit product, bit count or compression, but its processors shift better.
[[gnu::target("bmi,bmi2")]] int find_avx2(std::span<const State> sources, const Transition& move,
                                          Successors& found) {
  return find_one_by_one(sources, move, found);
}

// NOLINTBEGIN(portability-simd-intrinsics)
[[gnu::target("avx512f,avx512cd,avx512dq,avx512vl,bmi2,popcnt")]] int find_avx512(
    std::span<const State> sources, const Transition& transition, Successors& found) {
  using Words = std::uint64_t __attribute__((vector_size(64)));
  using Indices = std::uint32_t __attribute__((vector_size(32)));
  const Transition move = transition;
  Indices indices{0, 1, 2, 3, 4, 5, 6, 7};
  int count = 0;
  for (unsigned i = 0; i < sources.size(); i += 8, indices += 8) {
    const auto present =
        static_cast<__mmask8>(_bzhi_u32(0xFF, static_cast<unsigned>(sources.size() - i)));
    const auto source = Words(_mm512_maskz_loadu_epi64(present, &sources[i]));
    const Words before = source >> kBlockedShift;
    const Words stocks = source & move.needed_stocks;
    const Words clash = before & move.occupies;
    const __mmask8 fits = _mm512_mask_testn_epi64_mask(
        _mm512_test_epi64_mask(__m512i(stocks), __m512i(stocks)), __m512i(clash), __m512i(clash));

    const Words blocked = before | move.blocks;
    const Words passed = 64 - Words(_mm512_lzcnt_epi64(__m512i(blocked & ~(blocked + 1))));
    const Words all = ((blocked >> passed) << kBlockedShift) |
                      ((passed + passed + move.base_layer) << kLayerShift) |
                      (stocks >> move.stock_shift);
    const auto states = Words(_mm512_maskz_compress_epi64(fits, __m512i(all)));
    const Words slots = ((states >> kLayerShift) * kHashFactor) >> move.hash_shift;
    _mm512_storeu_si512(&found.states[count], __m512i(states));
    _mm256_storeu_epi32(&found.slots[count], __m256i(__builtin_convertvector(slots, Indices)));
    _mm256_storeu_epi32(&found.sources[count], _mm256_maskz_compress_epi32(fits, __m256i(indices)));
    count += std::popcount(fits);
  }
  return count;
}
// NOLINTEND(portability-simd-intrinsics)
#endif

}  // namespace

FindSuccessors successor_finder([[maybe_unused]] InstructionSet set) {
#if defined(__x86_64__)
  if (set == InstructionSet::avx512) return find_avx512;
  if (set == InstructionSet::avx2) return find_avx2;
#endif
  return find_portable;
}

}  // namespace seabattle::solver
