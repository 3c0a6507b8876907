// Replacing a file so that nothing is lost: write another beside it, sync that, and rename it.
#ifndef PARLOUR_SUPPORT_FILES_H
#define PARLOUR_SUPPORT_FILES_H

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

// The file that `path` leads to through any symbolic links. It need not exist. Gives 0 or an errno.
int file_behind_links(const char *path, char target[PATH_MAX]);

// Gives the open file the permissions and the owners of `model`, if there is such a file and as
// far as the system allows.
void file_take_permissions(int descriptor, const char *model);

// Makes an empty file so long, and claims the room on the disk where the system can. Gives 0 or an
// errno.
int file_reserve(int descriptor, uint64_t length);

// Writes all the bytes at this place in the file. Gives 0 or an errno.
int file_write_at(int descriptor, uint64_t offset, const void *bytes, size_t length);

// Sets the disk to work on a part of the file, where the system can, so that fsync has less to do.
void file_start_syncing(int descriptor, uint64_t offset, uint64_t length);

// Renames, and syncs the folder so that the new name outlasts a power cut. Gives 0 or an errno.
int file_rename_durably(const char *from, const char *to);

// All of those steps. Whenever this fails or is killed, the file is whole: the old one or the new.
int file_replace(const char *path, const void *bytes, size_t length);

#endif
