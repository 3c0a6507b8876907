#include "support/cpu.h"

#if CPU_X86
#define LANES 32
#define TARGET TARGET_AVX2
#define KERNELS mm_avx2_kernels
#include "mastermind/vector/compiled.h"
#endif
