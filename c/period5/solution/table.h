// Reading the solution's file. Nothing in it is used before its checksum has been verified.
// A table does not change once it is open, so threads can share it.
#ifndef PARLOUR_PERIOD5_SOLUTION_TABLE_H
#define PARLOUR_PERIOD5_SOLUTION_TABLE_H

#include <sys/stat.h>

#include "period5/solution/format.h"
#include "period5/solution/layout.h"

// Why a table could not be built or read.
typedef enum {
    P5_NO_FAULT,
    P5_MISSING,
    P5_UNREADABLE,
    P5_FOREIGN,
    P5_OTHER_VERSION,
    P5_OTHER_RULES,
    P5_TRUNCATED,
    P5_DAMAGED,
    P5_UNWRITABLE,
    P5_NO_MEMORY,
    P5_NO_DISK,
    P5_CANCELLED,
    P5_FAULT_KINDS
} p5_fault_kind;

typedef struct {
    p5_fault_kind kind;
    int cause;                // errno, if the system refused something
    uint64_t needed, present; // bytes, if there were too few; `needed` is 0 when unknown
} p5_fault;

typedef struct {
    const p5_layout *layout;
    p5_header header;
    p5_extents extents;
    const unsigned char *bytes;
    bool verified;    // every block has been, so reading need not do it again
    struct stat file; // as it was when opened
} p5_table;

// Takes bytes that outlive the table, and needs no closing.
p5_fault p5_table_from_bytes(p5_table *table, const p5_layout *layout, const void *bytes,
                             uint64_t length);

// Maps a file. The layout must outlive the table, which needs closing unless there is a fault.
p5_fault p5_table_open(p5_table *table, const p5_layout *layout, const char *path);
void p5_table_close(p5_table *table);

// Whether the path still names the file that was opened, as it was. Ask before reading, since the
// mapping of a file that has been cut short traps.
bool p5_table_current(const p5_table *table, const char *path);

// Each of these returns false if it meets damage.

bool p5_table_block_intact(const p5_table *table, uint64_t block);

// `plies` must be below the header's `tallies`.
bool p5_table_tally(const p5_table *table, uint64_t plies, p5_tally *tally);

// The values of two sides with no cell barred, by the cube's cell. Other cells are left alone.
bool p5_table_record(const p5_table *table, p5_cells mover, p5_cells opponent,
                     p5_value values[P5_MAX_CELLS]);

#endif
