#define LANES 16
#define TARGET
#define KERNELS mm_portable_kernels
#include "mastermind/vector/compiled.h"
