#pragma once

#include <cstdint>
#include <vector>

#include "base/names.h"

namespace seabattle {

/// The solver's vector code. `portable` takes 128-bit vectors: SSE2 on x86-64, NEON on Arm.
enum class InstructionSet : std::uint8_t { portable, avx2, avx512 };

inline constexpr Names<InstructionSet, 3> kInstructionSetNames{{"portable", "avx2", "avx512"}};

/// Those that this processor can run, slowest first.
std::vector<InstructionSet> available_instruction_sets();

inline InstructionSet best_instruction_set() { return available_instruction_sets().back(); }

}  // namespace seabattle
