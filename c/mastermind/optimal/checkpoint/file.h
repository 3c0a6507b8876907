// Checkpoints on disk. Each function gives 0 or an errno.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_FILE_H
#define PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_FILE_H

#include "mastermind/optimal/checkpoint/bytes.h"

// A missing file reads as empty. Of a file that is no checkpoint, only the beginning is read.
int checkpoint_file_read(const char *path, byte_writer *content);

// Whenever this fails or is killed, the file is whole: the old one or the new.
int checkpoint_file_replace(const char *path, byte_reader content);

#endif
