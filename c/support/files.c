#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, PERMISSIONS = 0777 };

// With the last slash.
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

int file_behind_links(const char *path, char target[PATH_MAX]) {
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_MAX];
        ssize_t length = readlink(target, next, sizeof next);
        if (length <= 0)
            return 0;
        size_t kept = next[0] == '/' ? 0 : folder_length(target);
        if (kept + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(target + kept, next, (size_t)length);
        target[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

void file_take_permissions(int descriptor, const char *model) {
    struct stat older;
    if (stat(model, &older) != 0)
        return;
    // Only root may give a file away, but any member of its group may keep that.
    const uid_t owners[] = {older.st_uid, (uid_t)-1};
    for (size_t i = 0; i < sizeof owners / sizeof *owners; i++)
        if (fchown(descriptor, owners[i], older.st_gid) == 0)
            break;
    fchmod(descriptor, older.st_mode & PERMISSIONS);
}

int file_reserve(int descriptor, uint64_t length) {
#ifdef FALLOC_FL_KEEP_SIZE
    if (fallocate(descriptor, 0, 0, (off_t)length) != 0 && (errno == ENOSPC || errno == EDQUOT))
        return errno;
#endif
    return ftruncate(descriptor, (off_t)length) == 0 ? 0 : errno;
}

int file_write_at(int descriptor, uint64_t offset, const void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t written =
            pwrite(descriptor, (const char *)bytes + done, length - done, (off_t)(offset + done));
        if (written > 0)
            done += (size_t)written;
        else if (written == 0 || errno != EINTR)
            return written ? errno : ENOSPC;
    }
    return 0;
}

void file_start_syncing(int descriptor, uint64_t offset, uint64_t length) {
#ifdef SYNC_FILE_RANGE_WRITE
    sync_file_range(descriptor, (off_t)offset, (off_t)length, SYNC_FILE_RANGE_WRITE);
#else
    (void)descriptor, (void)offset, (void)length;
#endif
}

int file_rename_durably(const char *from, const char *to) {
    if (rename(from, to) != 0)
        return errno;
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", (int)folder_length(to), to);
    // The file is in place by now, even if its folder cannot be read or synced.
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return 0;
}

static int write_durably(const char *path, const char *older, const void *bytes, size_t length) {
    FILE *out = fopen(path, "wbe");
    if (!out)
        return errno;
    file_take_permissions(fileno(out), older);
    bool written =
        fwrite(bytes, 1, length, out) == length && fflush(out) == 0 && fsync(fileno(out)) == 0;
    int error = written ? 0 : errno;
    return fclose(out) != 0 && !error ? errno : error;
}

int file_replace(const char *path, const void *bytes, size_t length) {
    char target[PATH_MAX], temporary[PATH_MAX];
    uintmax_t thread = (uintptr_t)pthread_self();
    int error = file_behind_links(path, target);
    if (error)
        return error;
    if (snprintf(temporary, sizeof temporary, "%s.%d-%jx.partial", target, getpid(), thread) >=
        PATH_MAX)
        return ENAMETOOLONG;
    error = write_durably(temporary, target, bytes, length);
    if (!error)
        error = file_rename_durably(temporary, target);
    if (error)
        unlink(temporary);
    return error;
}
