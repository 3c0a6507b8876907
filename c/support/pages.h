// Large zeroed blocks, on huge pages where the system has them: faults on small pages would take
// a good share of the work. NULL if there is not that much memory.
#ifndef PARLOUR_SUPPORT_PAGES_H
#define PARLOUR_SUPPORT_PAGES_H

#include <stddef.h>
#include <string.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 1 << 21 };

static inline void *pages_allocate(size_t bytes) {
    void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}

// Has the system supply a huge page's worth of a block now, and not when it is first written.
static inline void pages_prepare(void *start) {
#ifdef MADV_POPULATE_WRITE
    madvise(start, HUGE_PAGE, MADV_POPULATE_WRITE);
#else
    (void)start;
#endif
}

static inline void pages_release(void *block, size_t bytes) {
    if (block)
        munmap(block, bytes);
}

// As realloc, and without a copy where the system can move pages.
static inline void *pages_enlarge(void *block, size_t bytes, size_t wanted) {
#ifdef MREMAP_MAYMOVE
    void *moved = mremap(block, bytes, wanted, MREMAP_MAYMOVE);
    return moved == MAP_FAILED ? NULL : moved;
#else
    void *larger = pages_allocate(wanted);
    if (larger) {
        memcpy(larger, block, bytes);
        pages_release(block, bytes);
    }
    return larger;
#endif
}

#endif
