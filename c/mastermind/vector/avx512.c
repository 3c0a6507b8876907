#include "support/cpu.h"

#if CPU_X86
#define LANES 64
#define TARGET TARGET_AVX512
#define KERNELS mm_avx512_kernels
#include "mastermind/vector/compiled.h"
#endif
