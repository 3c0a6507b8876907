// What a program needs to know of its own process as it starts.
#ifndef PARLOUR_SUPPORT_PROCESS_H
#define PARLOUR_SUPPORT_PROCESS_H

#include <limits.h>
#include <stdbool.h>

// The file of this program, without links. `name` is its argv[0].
bool process_executable(const char *name, char found[PATH_MAX]);

// The same where the system does not say: the file that a shell with this PATH runs for `name`.
bool process_find_command(const char *name, const char *path, char found[PATH_MAX]);

// Loading a state fills a few megabytes of heap, and a fault for each small page is a sixth of the
// start-up. So the heap grows at once, in huge pages, and keeps them, where the system can.
void process_prepare_heap(void);

#endif
