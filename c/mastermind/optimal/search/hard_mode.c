#include "mastermind/optimal/search/hard_mode.h"

hard_rules hard_rules_after(const feature_index *index, const hard_rules *before, uint32_t guess,
                            uint32_t secret) {
    hard_rules after = *before;
    for (int i = 0; i < index->per_code; i++) {
        feature held = features_at(index, secret)[i];
        bool is_new = has_feature(index, guess, held);
        for (int k = 0; is_new && k < before->count; k++)
            is_new = before->required[k] != held;
        if (is_new)
            after.required[after.count++] = held;
    }
    return after;
}

fingerprint hard_rules_fingerprint(const hard_rules *rules) {
    fingerprint sum = {0, 0};
    for (int i = 0; i < rules->count; i++)
        sum = fingerprint_sum(sum, secret_key(rules->required[i], UINT64_MAX));
    return sum;
}

guess_list hard_rules_allow(worker self, const hard_rules *rules) {
    const answer_table *table = &self.shared->table;
    uint32_t codes = table->game->count;
    guess_list allowed = {allocate(self, codes * sizeof *allowed.codes), 0};
    for (uint32_t first = 0; allowed.codes && first < codes; first += 64) {
        uint64_t bits = codes - first < 64 ? ((uint64_t)1 << (codes - first)) - 1 : UINT64_MAX;
        for (int i = 0; i < rules->count; i++)
            bits &= holders_of(&table->features, rules->required[i])[first / 64];
        for (; bits; bits &= bits - 1)
            allowed.codes[allowed.count++] = first + __builtin_ctzll(bits);
    }
    return allowed;
}
