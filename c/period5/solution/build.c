#include "period5/solution/build.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "support/files.h"
#include "support/resources.h"

enum { WAIT_NANOSECONDS = 20 * 1000 * 1000 };

static p5_fault unwritable(int cause) {
    return (p5_fault){.kind = P5_UNWRITABLE, .cause = cause};
}

static bool has_name(int descriptor, const char *path) {
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

// The unfinished file is also the lock, which the system lifts when a builder is killed.
static p5_fault lock_part(const char *part, job *run, int *descriptor) {
    while (!job_cancelled(run)) {
        *descriptor = open(part, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
        if (*descriptor < 0)
            return unwritable(errno);
        int cause = flock(*descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        // The last holder may have renamed or removed the file since it was opened here.
        if (!cause && has_name(*descriptor, part))
            return (p5_fault){.kind = P5_NO_FAULT};
        close(*descriptor);
        if (cause && cause != EWOULDBLOCK)
            return unwritable(cause);
        run->figures[P5_FIGURE_STAGE] = P5_STAGE_WAITING;
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    }
    return (p5_fault){.kind = P5_CANCELLED};
}

static ino_t inode_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_ino : 0;
}

static bool opens(const p5_layout *layout, const char *path) {
    p5_table table;
    if (p5_table_open(&table, layout, path).kind)
        return false;
    p5_table_close(&table);
    return true;
}

// The exceptions and the tally are not known yet, and are usually tiny.
static p5_fault check_disk(const p5_layout *layout, int descriptor) {
    uint64_t needed = p5_extents_of(&(p5_header){.entries = layout->entries}).file_bytes;
    uint64_t present = free_disk(descriptor);
    if (needed > present)
        return (p5_fault){.kind = P5_NO_DISK, .needed = needed, .present = present};
    return (p5_fault){.kind = P5_NO_FAULT};
}

static p5_fault solve_into(const p5_layout *layout, int descriptor, job *run) {
    if (ftruncate(descriptor, 0) != 0)
        return unwritable(errno);
    p5_fault fault = check_disk(layout, descriptor);
    if (fault.kind)
        return fault;

    run->figures[P5_FIGURE_STAGE] = P5_STAGE_SOLVING;
    p5_draft *draft;
    fault = p5_solve(layout, free_memory(""), run, &draft);
    if (fault.kind)
        return fault;
    run->figures[P5_FIGURE_STAGE] = P5_STAGE_WRITING;
    fault = p5_write_table(draft, descriptor, run);
    p5_draft_free(draft);
    return !fault.kind && fsync(descriptor) != 0 ? unwritable(errno) : fault;
}

static p5_fault build_at(const p5_layout *layout, const char *path, job *run) {
    char part[PATH_MAX];
    if (snprintf(part, sizeof part, "%s.part", path) >= (int)sizeof part)
        return unwritable(ENAMETOOLONG);
    ino_t older = inode_of(path);
    int descriptor;
    p5_fault fault = lock_part(part, run, &descriptor);
    if (fault.kind)
        return fault;

    bool built_meanwhile = inode_of(path) != older && opens(layout, path);
    if (!built_meanwhile) {
        file_take_permissions(descriptor, path);
        fault = solve_into(layout, descriptor, run);
        int cause = fault.kind ? 0 : file_rename_durably(part, path);
        if (cause)
            fault = unwritable(cause);
    }
    if (built_meanwhile || fault.kind)
        unlink(part);
    close(descriptor);
    return fault;
}

p5_fault p5_build(const p5_layout *layout, const char *path, job *run) {
    char target[PATH_MAX];
    int cause = file_behind_links(path, target);
    return cause ? unwritable(cause) : build_at(layout, target, run);
}
