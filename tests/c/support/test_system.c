#include <errno.h>
#include <sys/stat.h>

#include "scratch.h"
#include "support/files.h"
#include "support/pages.h"
#include "support/process.h"
#include "support/resources.h"

static void put_text(const char *path, const char *text) {
    char folder[PATH_MAX];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0777);
    }
    write_whole(path, text, strlen(text));
}

static void free_memory_is_the_least_that_any_limit_leaves(void **state) {
    (void)state;
    put_text("root/proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    8000 kB\n");
    assert_int_equal(free_memory("root"), 8000 * 1024);

    put_text("root/sys/fs/cgroup/memory/memory.stat",
             "rss 1\nhierarchical_memory_limit 7000\ntotal_rss 500\n");
    assert_int_equal(free_memory("root"), 6500);

    put_text("root/proc/self/cgroup", "0::/outer/inner\n");
    put_text("root/sys/fs/cgroup/outer/inner/memory.max", "max\n");
    put_text("root/sys/fs/cgroup/outer/inner/memory.stat", "anon 100\n");
    put_text("root/sys/fs/cgroup/outer/memory.max", "5000\n");
    put_text("root/sys/fs/cgroup/outer/memory.stat", "anon_thp 7\nanon 300\nfile 4000\n");
    assert_int_equal(free_memory("root"), 4700);
    put_text("root/sys/fs/cgroup/outer/memory.stat", "anon 300\nfile 4000\nshmem 3000\n");
    assert_int_equal(free_memory("root"), 1700);
}

static void nested_groups_of_version_1_bind(void **state) {
    (void)state;
    put_text("v1/proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/job/step\n"
                                    "3:memory:/slurm/job:1/step\n0::/\n");
    put_text("v1/sys/fs/cgroup/memory/memory.stat",
             "hierarchical_memory_limit 9223372036854771712\ntotal_rss 90000\n");
    put_text("v1/sys/fs/cgroup/memory/slurm/job:1/step/memory.stat",
             "hierarchical_memory_limit 8000\ntotal_rss 100\n");
    assert_int_equal(free_memory("v1"), 7900);
    put_text("v1/sys/fs/cgroup/memory/slurm/job:1/memory.stat",
             "hierarchical_memory_limit 8000\ntotal_rss 3000\n");
    assert_int_equal(free_memory("v1"), 5000);
    put_text("v1/sys/fs/cgroup/memory/slurm/job:1/memory.stat",
             "hierarchical_memory_limit 8000\ntotal_rss 3000\ntotal_shmem 2000\n");
    assert_int_equal(free_memory("v1"), 3000);

    put_text("v1/sys/fs/cgroup/cpu/job/step/cpu.cfs_quota_us", "-1\n");
    put_text("v1/sys/fs/cgroup/cpu/job/step/cpu.cfs_period_us", "100000\n");
    assert_int_equal(quota_of_cores("v1"), UINT64_MAX);
    put_text("v1/sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "300000\n");
    put_text("v1/sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000\n");
    assert_int_equal(quota_of_cores("v1"), 3);
}

static void a_quota_is_rounded_up_to_cores(void **state) {
    (void)state;
    assert_int_equal(quota_of_cores("v2"), UINT64_MAX);
    put_text("v2/proc/self/cgroup", "0::/outer/inner\n");
    put_text("v2/sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
    assert_int_equal(quota_of_cores("v2"), UINT64_MAX);
    put_text("v2/sys/fs/cgroup/outer/cpu.max", "150000 100000\n");
    assert_int_equal(quota_of_cores("v2"), 2);
    put_text("v2/sys/fs/cgroup/cpu.max", "1000 100000\n");
    assert_int_equal(quota_of_cores("v2"), 1);
}

static void a_replaced_file_keeps_its_permissions_and_links(void **state) {
    (void)state;
    put_text("deep/down/file", "old");
    assert_int_equal(chmod("deep/down/file", 0640), 0);
    assert_int_equal(symlink("../down/file", "deep/down/link"), 0);
    assert_int_equal(symlink("deep/down", "short"), 0);
    assert_int_equal(symlink("short/link", "link"), 0);
    unsigned char text[] = "new";
    assert_int_equal(file_replace("link", text, 3), 0);

    assert_holds("deep/down/file", (contents){text, 3});
    struct stat status;
    assert_int_equal(stat("link", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(lstat("link", &status), 0);
    assert_true(S_ISLNK(status.st_mode));
}

static void a_circle_of_links_is_refused(void **state) {
    (void)state;
    char target[PATH_MAX];
    assert_int_equal(symlink("circle", "circle"), 0);
    assert_int_equal(file_behind_links("circle", target), ELOOP);
}

static void a_program_finds_itself_on_the_path(void **state) {
    (void)state;
    char found[PATH_MAX], expected[PATH_MAX];
    put_text("plain/parlour", "");
    put_text("folder/parlour/file", "");
    put_text("bin/parlour", "");
    assert_int_equal(chmod("bin/parlour", 0755), 0);
    assert_non_null(realpath("bin/parlour", expected));
    assert_true(process_find_command("parlour", "none::plain:folder:bin", found));
    assert_string_equal(found, expected);
    assert_false(process_find_command("parlour", "plain:", found));
    assert_false(process_find_command("parlour", NULL, found));
}

static void enlarged_pages_keep_their_bytes(void **state) {
    (void)state;
    enum { SMALL = 1 << 16, LARGE = 1 << 22 };
    char *block = pages_allocate(SMALL);
    block[SMALL - 1] = 7;
    block = pages_enlarge(block, SMALL, LARGE);
    assert_int_equal(block[SMALL - 1], 7);
    assert_int_equal(block[LARGE - 1], 0);
    pages_release(block, LARGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_memory_is_the_least_that_any_limit_leaves),
        cmocka_unit_test(nested_groups_of_version_1_bind),
        cmocka_unit_test(a_quota_is_rounded_up_to_cores),
        cmocka_unit_test(a_replaced_file_keeps_its_permissions_and_links),
        cmocka_unit_test(a_circle_of_links_is_refused),
        cmocka_unit_test(a_program_finds_itself_on_the_path),
        cmocka_unit_test(enlarged_pages_keep_their_bytes),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
