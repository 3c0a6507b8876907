// cmocka, with the headers it needs before it.
#ifndef PARLOUR_TESTS_TESTING_H
#define PARLOUR_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Sanitizers look for faults that a part of each exhaustive test shows as well as the whole.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
enum { THINNING = 11 };
#else
enum { THINNING = 1 };
#endif

// The size of a test whose threads meet in the same ways in a smaller run.
static inline int fewer_for_races(int usual, int fewer) {
#ifdef __SANITIZE_THREAD__
    usual = fewer;
#endif
    (void)fewer;
    return usual;
}

// For a long test that starts no thread: ThreadSanitizer would slow it tenfold, and find nothing.
static inline void runs_on_one_thread(void) {
#ifdef __SANITIZE_THREAD__
    skip();
#endif
}

#endif
