// Times every subtree of one optimal search on one thread, then simulates ranks of one core that
// share them out. It prints the total, the seconds measured, and the seconds for each rank count.
//
//     cluster_simulation PEGS SYMBOLS FIRST-GUESS RANKS...
//
// As in the real search, a rank works through the loops that it opens, and a free rank steals the
// next stealable item of the oldest loop. Subtrees are taken to cost what they did on one thread.
#include <string.h>

#include "mastermind/checkpoints.h"
#include "mastermind/optimal/parallel/team.h"

enum { STEALING_MICROSECONDS = 500, NONE = -1 };

// An item is its loops, in order, each after some work of its own, and then the rest of its work.
typedef struct {
    int first_loop, next_item;
    int64_t last_work;
    bool stealable;
} item;

typedef struct {
    int64_t work_before;
    int first_item, next_loop, within; // an item
    int waiting_item, unfinished, outer;
} loop;

typedef struct {
    team_observer observer;
    item *items;
    loop *loops;
    int item_count, loop_count;
    int current, open_loop, previous_loop;
    int64_t since;
} trace;

static void *with_room(void *array, int count, size_t size) {
    if (count & (count - 1))
        return array;
    void *larger = realloc(array, (count ? 2 * (size_t)count : 1) * size);
    if (!larger)
        abort();
    return larger;
}

static int new_item(trace *seen) {
    seen->items = with_room(seen->items, seen->item_count, sizeof *seen->items);
    seen->items[seen->item_count] = (item){.first_loop = NONE, .next_item = NONE};
    seen->previous_loop = NONE;
    return seen->item_count++;
}

// Every loop ends with one empty item, since an item is made before it is known to exist.
static void record(team_observer *observer, team_event event) {
    trace *seen = (trace *)observer;
    int64_t now = clock_microseconds(), work = now - seen->since;
    int current = seen->current;
    seen->since = now;
    if (event == LOOP_BEGINS) {
        seen->loops = with_room(seen->loops, seen->loop_count, sizeof *seen->loops);
        int opened = seen->loop_count++;
        if (seen->previous_loop == NONE)
            seen->items[current].first_loop = opened;
        else
            seen->loops[seen->previous_loop].next_loop = opened;
        seen->current = new_item(seen);
        seen->loops[opened] = (loop){work, seen->current, NONE, current, .outer = seen->open_loop};
        seen->open_loop = opened;
        return;
    }
    seen->items[current].last_work = work;
    seen->items[current].stealable = event == STEALABLE_ITEM_ENDS;
    if (event == LOOP_ENDS) {
        seen->previous_loop = seen->open_loop;
        seen->current = seen->loops[seen->open_loop].within;
        seen->open_loop = seen->loops[seen->open_loop].outer;
    } else {
        seen->current = new_item(seen);
        seen->items[current].next_item = seen->current;
    }
}

// A rank at work. When its time comes, it opens `next_loop` or, with none, ends its item.
typedef struct {
    int64_t until;
    int item, next_loop;
} runner;

typedef struct {
    trace *seen;
    runner *heap; // the earliest first
    int running;
    int *open, open_count; // loops that may have items to steal, the oldest first
    int *serves;           // the loop of each item that has begun
    bool *stolen;
    int64_t now;
} simulation;

static void push(simulation *run, runner added) {
    int at = run->running++;
    for (; at > 0 && run->heap[(at - 1) / 2].until > added.until; at = (at - 1) / 2)
        run->heap[at] = run->heap[(at - 1) / 2];
    run->heap[at] = added;
}

static runner pop(simulation *run) {
    runner first = run->heap[0], last = run->heap[--run->running];
    int at = 0;
    for (int child; (child = 2 * at + 1) < run->running; at = child) {
        child += child + 1 < run->running && run->heap[child + 1].until < run->heap[child].until;
        if (run->heap[child].until >= last.until)
            break;
        run->heap[at] = run->heap[child];
    }
    run->heap[at] = last;
    return first;
}

static void work_on(simulation *run, int index, int next_loop, int64_t delay) {
    int64_t work = next_loop == NONE ? run->seen->items[index].last_work
                                     : run->seen->loops[next_loop].work_before;
    push(run, (runner){run->now + delay + work, index, next_loop});
}

static void start_next_item(simulation *run, int index, bool stolen) {
    loop *from = &run->seen->loops[index];
    int started = from->waiting_item;
    from->waiting_item = run->seen->items[started].next_item;
    from->unfinished++;
    run->serves[started] = index;
    run->stolen[started] = stolen;
    work_on(run, started, run->seen->items[started].first_loop, stolen ? STEALING_MICROSECONDS : 0);
}

static void open_loop(simulation *run, int index) {
    loop *opened = &run->seen->loops[index];
    opened->waiting_item = opened->first_item;
    opened->unfinished = 0;
    run->open[run->open_count++] = index;
    start_next_item(run, index, false);
}

static void end_item(simulation *run, int index) {
    loop *served = &run->seen->loops[run->serves[index]];
    served->unfinished--;
    if (served->waiting_item != NONE && !run->stolen[index])
        start_next_item(run, run->serves[index], false);
    else if (served->waiting_item == NONE && served->unfinished == 0)
        work_on(run, served->within, served->next_loop, 0);
}

static bool has_stealable(const simulation *run, int index) {
    int waiting = run->seen->loops[index].waiting_item;
    return waiting != NONE && run->seen->items[waiting].stealable;
}

static void steal_for_free_ranks(simulation *run, int ranks) {
    if (run->running >= ranks)
        return;
    int kept = 0;
    for (int i = 0; i < run->open_count; i++) {
        while (run->running < ranks && has_stealable(run, run->open[i]))
            start_next_item(run, run->open[i], true);
        if (has_stealable(run, run->open[i]))
            run->open[kept++] = run->open[i];
    }
    run->open_count = kept;
}

static double simulated_seconds(trace *seen, int ranks) {
    simulation run = {.seen = seen,
                      .heap = calloc(ranks + 1, sizeof *run.heap),
                      .open = calloc(seen->loop_count + 1, sizeof *run.open),
                      .serves = calloc(seen->item_count, sizeof *run.serves),
                      .stolen = calloc(seen->item_count, sizeof *run.stolen)};
    if (!run.heap || !run.open || !run.serves || !run.stolen)
        abort();
    work_on(&run, 0, seen->items[0].first_loop, 0);
    while (run.running > 0) {
        runner done = pop(&run);
        run.now = done.until;
        if (done.next_loop != NONE)
            open_loop(&run, done.next_loop);
        else if (done.item > 0)
            end_item(&run, done.item);
        steal_for_free_ranks(&run, ranks);
    }
    free(run.heap);
    free(run.open);
    free(run.serves);
    free(run.stolen);
    return (double)run.now / 1e6;
}

int main(int count, char **words) {
    if (count < 4)
        return EXIT_FAILURE;
    mm_game *game = usual_game((int)strtol(words[1], NULL, 10), (int)strtol(words[2], NULL, 10));
    trace seen = {{record}, .open_loop = NONE, .since = clock_microseconds()};
    int64_t started = seen.since;
    new_item(&seen);
    optimal_problem problem = {.secrets = every_code(game), .observer = &seen.observer};
    problem.fixes_first = strcmp(words[3], "any") != 0;
    for (const char *symbol = words[3]; problem.fixes_first && *symbol; symbol++)
        problem.first = problem.first * game->symbols + (*symbol - '1');
    optimal_result result = optimal_solve(&problem, &(job){.cpu = cpu_best_level(), .threads = 1});
    int64_t ended = clock_microseconds();
    seen.items[0].last_work = ended - seen.since;

    printf("%d %f", result.total, (double)(ended - started) / 1e6);
    for (int i = 4; i < count; i++)
        printf(" %f", simulated_seconds(&seen, (int)strtol(words[i], NULL, 10)));
    printf("\n");
    optimal_tree_free(result.tree);
    free(seen.items);
    free(seen.loops);
    return EXIT_SUCCESS;
}
