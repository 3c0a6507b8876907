#include "period5/solution/symmetry.h"

#include <string.h>

#include "support/checksum.h"

static int transformed_cell(int cell, p5_transform transform, int size) {
    switch (transform) {
    case P5_MIRROR:
        return cell + size - 1 - 2 * (cell % size);
    case P5_HALF_TURN:
        return size * size - 1 - cell;
    default:
        return cell;
    }
}

p5_cells p5_transformed(p5_cells set, p5_transform transform, int size) {
    p5_cells image = 0;
    for (; set; set &= set - 1)
        image |= p5_bit(transformed_cell(p5_first(set), transform, size));
    return image;
}

static void add_images_of_ways(p5_rules *image, const p5_rules *rules, p5_kind kind, int from,
                               p5_transform transform) {
    const p5_slides *slides = &rules->slides[kind][from];
    p5_way ways[P5_MAX_WAYS] = {0};
    for (int i = 0; i < slides->way_count; i++)
        ways[i] = (p5_way){p5_transformed(slides->ways[i].to, transform, rules->size),
                           p5_transformed(slides->ways[i].path, transform, rules->size)};
    p5_add_ways(image, kind, transformed_cell(from, transform, rules->size), ways,
                slides->way_count);
}

p5_rules *p5_transformed_rules(const p5_rules *rules, p5_transform transform) {
    p5_rules *image = p5_rules_new(rules->size, rules->cube_lock, rules->cube_bar);
    if (!image)
        return NULL;
    for (p5_kind kind = 0; kind < P5_KINDS; kind++)
        for (int from = 0; from < rules->cells; from++)
            add_images_of_ways(image, rules, kind, from, transform);
    for (int i = 0; i < rules->winning_count; i++)
        p5_add_winning_set(image, p5_transformed(rules->winning[i], transform, rules->size));
    return image;
}

static size_t completions_bytes(const p5_rules *rules) {
    return (size_t)rules->short_teams.count * sizeof rules->completions[0];
}

bool p5_same_rules(const p5_rules *first, const p5_rules *second) {
    if (first->size != second->size || first->cube_lock != second->cube_lock ||
        first->cube_bar != second->cube_bar)
        return false;
    for (p5_kind kind = 0; kind < P5_KINDS; kind++)
        for (int from = 0; from < first->cells; from++) {
            const p5_slides *one = &first->slides[kind][from], *other = &second->slides[kind][from];
            if (memcmp(one->ways, other->ways, sizeof one->ways) != 0)
                return false;
        }
    return memcmp(first->completions, second->completions, completions_bytes(first)) == 0;
}

uint64_t p5_fingerprint(const p5_rules *rules) {
    uint32_t basics[] = {(uint32_t)rules->size, rules->cube_lock, rules->cube_bar};
    uint64_t hash = checksum(0, basics, sizeof basics);
    for (p5_kind kind = 0; kind < P5_KINDS; kind++)
        for (int from = 0; from < rules->cells; from++) {
            const p5_slides *slides = &rules->slides[kind][from];
            hash = checksum(hash, &slides->reach, sizeof slides->reach);
            hash = checksum(hash, slides->behind, (size_t)rules->cells * sizeof(p5_cells));
            // With one way to each cell, those two say what the ways are.
            if (slides->detours)
                hash = checksum(hash, slides->ways, (size_t)slides->way_count * sizeof(p5_way));
        }
    return checksum(hash, rules->completions, completions_bytes(rules));
}
