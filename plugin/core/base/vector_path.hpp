// The instruction sets for which the hot loops are compiled. The choice changes only the speed.
#pragma once

// Marks a function that runs on VectorPath::avx2 alone.
#ifdef __x86_64__
#define QS_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define QS_AVX2
#endif

namespace qs::detail {

enum class VectorPath {
    portable,  // What the compiler's default target has: SSE2, NEON or plain words.
    avx2,
};

// No other than this one and the portable one may be run.
inline VectorPath fastest_vector_path() {
#ifdef __x86_64__
    __builtin_cpu_init();  // In case we are called from a static constructor.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        return VectorPath::avx2;
    }
#endif
    return VectorPath::portable;
}

}  // namespace qs::detail
