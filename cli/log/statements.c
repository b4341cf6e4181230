#include "statements.h"

#include "common/strings.h"
#include "rules.h"

/* `texts` are in lower case, and end in NULL. */
static bool is_one_of(const word *at, const char *const *texts)
{
    while (*texts && !(**texts == folded(*at->start) && is_word(at, *texts)))
        texts++;
    return *texts != NULL;
}

/* As in "error: null". Not so "error: null pointer". */
static bool is_empty_field(const word *at)
{
    static const char *const nothing[] = {"null", "nil", "none", "false", NULL};
    const word *value = at + 1;
    return is_one_of(value, nothing) && follows_any(value, ":") &&
           !(value->end[0] == ' ' && is_lower(value->end[1]));
}

/* As in "no error", "0 failed", "can fail", "your error" and "error handler". */
static bool is_only_spoken_of(const word *at)
{
    static const char *const before[] = {"no", "0", "can", "without", "any", "your", NULL};
    static const char *const after[] = {"handler", "logging",    "reporting",
                                        "rate",    "correction", NULL};
    return (is_one_of(at - 1, before) && follows_across(at, " ")) ||
           (is_one_of(at + 1, after) && follows_across(at + 1, " "));
}

/* As in "error: 0", "error 1e-7" and "max error 2". */
static bool is_figure(const word *at)
{
    int value = 0;
    return at[1].roles & NUMBER && follows_across(at + 1, " :") &&
           (!read_number(at + 1, &value) || value == 0 || (at[-1].roles & (LABEL | GPU)) == LABEL);
}

bool tells_of_failure(const word *at)
{
    if (!(at->roles & FAILURE) || is_figure(at) || is_in_longer_name(at) || *at->end == '=' ||
        starts_with(at->start, "assert "))
        return false;
    return is_word(at, "could") ? is_word(at + 1, "not")
                                : !is_only_spoken_of(at) && !is_empty_field(at);
}

bool follows_break(const word *at)
{
    return follows_any(at, ",;=|") || (*at[-1].end == '.' && at[-1].end[1] == ' ');
}

bool is_supposed(const sentence *line, const word *at)
{
    static const char *const signs[] = {"if",    "unless", "whether", "may",   "might",
                                        "raise", "print",  "prevent", "avoid", NULL};
    for (const word *first = first_within(line, at, WIDEST_GAP);
         at > first && !follows_break(at);) {
        at--;
        /* A system log's lines may start with "May 12". */
        if (is_one_of(at, signs) && !(at[1].roles & NUMBER))
            return true;
    }
    return false;
}
