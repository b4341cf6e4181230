/* Lines of a fixed form that the notes give as a pattern. */
#include "pattern.h"
#include "rules.h"

/* As in libcudnn_ops.so and cublasLt64_12.dll; not libnccl-net.so, which is often absent. */
static bool is_library_file(const word *at)
{
    for (const library *owner = libraries; owner->id; owner++)
        for (const char *const *stem = owner->files; *stem && !owner->imitates; stem++) {
            if (!same_letters(at->start, *stem, strlen(*stem)))
                continue;
            const char *rest = at->start + strlen(*stem);
            const char *ending = rest > at->end ? rest : at->end;
            if (!is_lower(*rest) &&
                (same_letters(ending, ".so", 3) || same_letters(ending, ".dll", 4)))
                return true;
        }
    return false;
}

static bool is_near_library_file(const sentence *line, const word *at)
{
    for (const word *near = first_within(line, at, REACH); near < line->end && near - at < REACH;
         near++)
        if ((*near->end == '.' || *near->end == '-') && is_library_file(near))
            return true;
    return false;
}

/* Reads the number that a pattern's # stood for, which starts a word at or after `at`. */
static bool read_matched_number(const sentence *line, const word *at, span digits, int *value)
{
    while (at < line->end && at->start != digits.start)
        at++;
    return read_number(at, value);
}

/* Returns false if the pattern does not match, or its number is no failure. */
static bool try_pattern(const sentence *line, const word *at, const pattern *wanted,
                        pattern_match *found)
{
    span digits = {0};
    if (!match_pattern(wanted->text, at->start, &digits) ||
        (wanted->needs_library_file && !is_near_library_file(line, at)))
        return false;
    *found = (pattern_match){.pattern = wanted, .code = wanted->code};
    if (wanted->code || wanted->key == QUIET_PATTERN || wanted->key == HARMLESS_PATTERN)
        return true;
    if (!read_matched_number(line, at, digits, &found->number))
        return false;
    if (wanted->key == SIZE_PATTERN)
        return true;
    found->code = find_value(wanted->library, found->number);
    if (!found->code && wanted->key == UNLISTED_PATTERN && found->number != 0)
        found->code = unlisted_code(wanted->library, found->number);
    return found->code && is_failure(found->code);
}

/* Of several patterns that match, the longest is the most specific. */
static inline void try_list(const sentence *line, const word *at, const pattern *list,
                            pattern_match *best)
{
    for (const pattern *each = list; each; each = each->next) {
        if (each->first_word != at->term || *each->text != *at->start ||
            strncmp(each->text, at->start, each->plain_length) != 0)
            continue;
        pattern_match found;
        if (!try_pattern(line, at, each, &found))
            continue;
        found.quiet = best->quiet;
        if (each->key == QUIET_PATTERN)
            best->quiet = each;
        else if (!best->pattern || strlen(each->text) > strlen(best->pattern->text))
            *best = found;
    }
}

pattern_match match_patterns(const sentence *line, const word *at)
{
    pattern_match best = {0};
    try_list(line, at, *patterns_opening(at->term, at->end), &best);
    try_list(line, at, at->term->patterns, &best);
    return best;
}
