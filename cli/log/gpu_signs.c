/* Many programs print a status's message and never name the library. Other signs must do then. */
#include "rules.h"

/* Whether a word is an identifier with this part, as gpuFree, GPU0 and sum_cuda_forward are. Not
 * so wgpu, nor the names that hosts and partitions have: gpu01, gpunode, gpu_01. */
static bool has_part(const word *at, const char *part)
{
    if (is_word(at, part))
        return false;
    for (const char *c = at->start; c < at->end; c++) {
        if ((!is_upper(*c) && is_lower(c[-1])) || !same_letters(c, part, strlen(part)))
            continue;
        const char *next = c + strlen(part);
        const bool is_index = is_upper(*c) && is_digit(*next) && next + 1 == at->end;
        const bool ends_identifier = next == at->end && (is_upper(*c) || *next == '(');
        if (is_index || ends_identifier || is_upper(*next) || (*next == '_' && !is_digit(next[1])))
            return true;
    }
    return false;
}

bool is_gpu_word(const word *at)
{
    const bool is_in_name = is_lower(*at->start) && (is_in_longer_name(at) || at->start[-1] == '.');
    return at->roles & GPU && !is_in_name && at->start[-1] != '/' && at->start[-1] != '=';
}

/* As in "GPU", "CUDA error", "launch kernel" and "gpuFree". */
static bool tells_of_gpu(const word *at)
{
    return is_gpu_word(at) || (at->term && at->term->roles & VAGUE && announces_failure(at)) ||
           (at->roles & KERNEL && (at[-1].roles | at[1].roles) & LAUNCH) || has_part(at, "gpu") ||
           has_part(at, "cuda") || has_part(at, "pinned");
}

static bool opens_clause(const sentence *line, const word *at)
{
    return at == line->first || !follows_across(at, " ") || at[-1].roles & (INTRODUCER | NUMBER);
}

/* Whether a message is a whole clause: not so in "the heap is out of memory" and "invalid argument
 * '-x'". */
static bool fills_clause(const sentence *line, const message *found)
{
    const word *first = found->first;
    const word *next = found->last + 1;
    bool opens =
        opens_clause(line, first) || (first[-1].roles & GLUE && opens_clause(line, first - 1));
    bool goes_on = (*found->last->end == ':' && !follows_any(next, "/")) ||
                   (*found->last->end == ' ' && follows_across(next, " '\"`-") &&
                    !(next->roles & (GLUE | NUMBER)));
    return opens && (next == line->end || !goes_on);
}

/* As in "error code: out of memory" and "status 2 (out of memory)". */
static bool is_given_as_code(const message *found)
{
    const word *before = found->first - 1;
    int value = 0;
    if (read_number(before, &value))
        return value == found->code->value && before[-1].roles & INTRODUCER;
    return (before->roles & (INTRODUCER | FAILURE)) == INTRODUCER && before[-1].roles & FAILURE;
}

bool has_gpu_sign(const sentence *line, const word *first, const word *last)
{
    for (const word *at = first_within(line, first, REACH); at < line->end && at - last <= REACH;
         at++) {
        if (at->start[-1] == '.' && (is_word(at, "cu") || is_word(at, "cuh")))
            return true;
        if (at < first && line->roles & FAILURE && tells_of_gpu(at) && !is_in_host_name(line, at))
            return true;
    }
    return false;
}

bool may_be_from_gpu(const sentence *line, message *found, bool has_capitals)
{
    const word *first = found->first;
    /* The system's messages differ in letter case, or follow a path: "open /dev/x: ...". */
    if (is_upper(*first->start) != has_capitals || is_upper(*found->last->start) != has_capitals ||
        (first > line->first && first[-1].start[-1] == '/') || line->roles & FOREIGN ||
        !fills_clause(line, found))
        return false;
    const bool fills_line = first == line->first && found->last + 1 == line->end;
    if (has_gpu_sign(line, first, found->last) || is_given_as_code(found) ||
        (line->follows_guess && fills_line))
        return true;
    found->certainty = UNCONFIRMED;
    found->strength = 0;
    return line->roles & FAILURE || (line->announced && found->last + 1 == line->end);
}
