#include "mastermind/optimal/table/rows.h"

const row_kernels *row_kernels_for(cpu_level cpu) {
#if CPU_X86
    if (cpu == CPU_AVX512)
        return &avx512_row_kernels;
    if (cpu == CPU_AVX2)
        return &avx2_row_kernels;
#endif
    (void)cpu;
    return &portable_row_kernels;
}
