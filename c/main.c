// The parlour binary: starts the embedded engine on prolog/parlour/terminal/main.pl.
// Beside the executable stand its saved state and the folder `prolog`, or a link to it.
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bridge/library.h"
#include "support/process.h"

enum { BAD_INPUT = 2, ENGINE_ARGUMENTS = 16 };

// The engine aborts on an argument that its locale cannot decode, and in some locales it changes
// how letters fold and numbers print. So it always runs in the same one.
static bool use_utf8(int argc, char **argv) {
    const char *const locales[] = {"C.UTF-8", "en_US.UTF-8"};
    for (size_t i = 0; i < sizeof locales / sizeof *locales; i++)
        if (setlocale(LC_CTYPE, locales[i]) && setenv("LC_ALL", locales[i], 1) == 0)
            break;
    for (int i = 1; i < argc; i++)
        if (mbstowcs(NULL, argv[i], 0) == (size_t)-1) {
            fprintf(stderr, "parlour: argument %d is not UTF-8 text.\n", i);
            return false;
        }
    return true;
}

static bool find_beside(const char *executable, const char *name, char found[PATH_MAX]) {
    char path[PATH_MAX];
    int folder_length = (int)(strrchr(executable, '/') - executable);
    int length = snprintf(path, sizeof path, "%.*s/%s", folder_length, executable, name);
    return length < PATH_MAX && realpath(path, found) && access(found, R_OK) == 0;
}

// Halting flushes every stream, and retries a failed write for as long as errno is EINTR. A reply
// that the server has dropped fails without setting errno, so Ctrl-C must not leave EINTR there.
static int clear_errno(int status, void *closure) {
    (void)status, (void)closure;
    errno = 0;
    return 0;
}

int main(int argc, char **argv) {
    static char executable[PATH_MAX], sources[PATH_MAX], start[PATH_MAX];
    if (!use_utf8(argc, argv))
        return BAD_INPUT;
    bool located =
        process_executable(argv[0], executable) && find_beside(executable, "prolog", sources);
    // A state suits only the SWI-Prolog that saved it; after an upgrade, the sources do.
    bool from_state = located && PL_version_info(PL_VERSION_SYSTEM) == PLVERSION &&
                      find_beside(executable, "parlour.state", start);
    if (!from_state &&
        !(located && find_beside(executable, "prolog/parlour/terminal/main.pl", start))) {
        fprintf(stderr,
                "parlour: its Prolog files are not beside %s. Link to the program instead "
                "of copying it, or install it again.\n",
                executable);
        return BAD_INPUT;
    }

    // The engine keeps this array.
    static char **words;
    words = calloc((size_t)argc + ENGINE_ARGUMENTS, sizeof *words);
    if (!words)
        return BAD_INPUT;
    char *with_state[] = {executable, "-x", start, "--no-packs", "-q", "--", sources, NULL};
    char *with_sources[] = {executable,          "-f", "none", "--no-packs", "-q",    "-g",
                            "parlour_main:main", "-s", start,  "--",         sources, NULL};
    int count = 0;
    for (char **word = from_state ? with_state : with_sources; *word; word++)
        words[count++] = *word;
    for (int i = 1; i < argc; i++)
        words[count++] = argv[i];

    process_prepare_heap();
    install_parlour();
    PL_on_halt(clear_errno, NULL);
    return PL_halt(PL_initialise(count, words) ? EXIT_SUCCESS : BAD_INPUT);
}
