/* A failure that no exact words give, by the wording that fits its line best. */
#include "gpu_names.h"
#include "recent_lines.h"
#include "rules.h"
#include "statements.h"

static bool is_choice(const slot *wanted, const word *at)
{
    const size_t length = (size_t)(at->end - at->start);
    for (size_t i = 0; i < wanted->choice_count; i++)
        if (wanted->choices[i].length == length &&
            same_letters(at->start, wanted->choices[i].text, length))
            return true;
    return false;
}

static bool fits(const sentence *line, const slot *wanted, const word *at)
{
    /* A host or a partition may be called gpu. */
    if (is_choice(wanted, at))
        return !(at->roles & GPU && at->term && at->term->is_gpu_name) || names_gpu(line, at);
    return (wanted->takes_failure && tells_of_failure(at)) ||
           (wanted->takes_gpu_name && names_gpu(line, at));
}

/* Whether the rest of a part fits, given that `from` fits at `at`. `step` is 1 for the slots after
 * it, and -1 for those before. Only the widest gap reaches into another clause. */
// NOLINTNEXTLINE(misc-no-recursion): once for each slot
static bool rest_fits(const sentence *line, const wording *self, const slot *from, const word *at,
                      int step)
{
    const slot *later = step > 0 ? from + 1 : from;
    if (later == self->slots + self->slot_count || later->opens_part)
        return true;
    for (int skipped = 0; skipped <= later->gap; skipped++) {
        at += step;
        if (at < line->first || at >= line->end ||
            (later->gap < WIDEST_GAP && follows_break(step > 0 ? at : at + 1)))
            return false;
        if (fits(line, from + step, at) && rest_fits(line, self, from + step, at, step))
            return true;
    }
    return false;
}

static bool part_is_near(const sentence *line, const wording *self, const slot *first,
                         const word *key)
{
    for (const word *at = first_within(line, key, REACH); at < line->end && at - key <= REACH; at++)
        if (fits(line, first, at) && rest_fits(line, self, first, at, 1))
            return true;
    return false;
}

static bool matches(const sentence *line, const wording *self, const word *at)
{
    const slot *key = &self->slots[self->key];
    if (!rest_fits(line, self, key, at, -1) || !rest_fits(line, self, key, at, 1) ||
        !fits(line, key, at))
        return false;
    for (const slot *each = key + 1; each < self->slots + self->slot_count; each++)
        if (each->opens_part && part_is_near(line, self, each, at) == each->is_forbidden)
            return false;
    return !is_supposed(line, at);
}

/* One that gives a cause says more than one that only passes a failure on. */
static bool says_more(const wording *self, const wording *other)
{
    if ((self->row->role == ROLE_WRAPS) != (other->row->role == ROLE_WRAPS))
        return other->row->role == ROLE_WRAPS;
    return self->detail > other->detail;
}

static uint64_t word_bits_in(const sentence *line)
{
    uint64_t bits = 0;
    for (const word *at = line->first; at < line->end; at++)
        bits |= word_bit(at->start, (size_t)(at->end - at->start));
    return bits;
}

static bool may_match(const wording *self, uint64_t word_bits)
{
    for (size_t i = 0; i < self->slot_count; i++)
        if (!(self->slots[i].word_bits & word_bits))
            return false;
    return true;
}

static void try_list(const sentence *line, uint64_t word_bits, const wording_list *list,
                     const word *at, wording_match *best)
{
    for (; list; list = list->next)
        if (may_match(list->item, word_bits) &&
            (!best->item || says_more(list->item, best->item)) && matches(line, list->item, at))
            *best = (wording_match){list->item, at};
}

/* The next word from `at` on by which a wording may be found, or one past the line's end. */
static word *next_key(const sentence *line, word *at)
{
    for (;; at++) {
        at = next_with(OPENS_PATTERN | FAILURE, at);
        if (at >= line->end ||
            (at->roles & FAILURE ? tells_of_failure(at) : at->term->wordings != NULL))
            return at;
    }
}

static wording_match find_best(const sentence *line)
{
    word *at = next_key(line, line->first);
    /* Asking early pays only beside a failure, for which there are many wordings to try. */
    const bool asks_early = at < line->end && at->roles & FAILURE;
    if (asks_early && !may_be_about_gpu(line))
        return (wording_match){0};
    const uint64_t word_bits = word_bits_in(line);
    wording_match best = {0};
    for (; at < line->end; at = next_key(line, at + 1)) {
        if (at->term)
            try_list(line, word_bits, at->term->wordings, at, &best);
        if (at->roles & FAILURE)
            try_list(line, word_bits, wordings_of_any_failure(), at, &best);
    }
    if (best.item && !asks_early && !may_be_about_gpu(line))
        return (wording_match){0};
    return best;
}

wording_match match_wordings(const sentence *line)
{
    if (next_key(line, line->first) >= line->end)
        return (wording_match){0};
    return recall_or_match(line, find_best);
}
