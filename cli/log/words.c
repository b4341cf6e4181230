#include "words.h"

#include "compounds.h"

static inline bool has_ending(const word *at, const char *ending)
{
    const size_t length = strlen(ending);
    return folded_letters[(unsigned char)at->end[-1]] == (unsigned char)ending[length - 1] &&
           same_letters(at->end - length, ending, length);
}

/* Gives roles to a word by its spelling. */
static void read_spelling(word *at)
{
    /* OSError and "IOException:" say that something failed, but introduce no status of ours. */
    if (has_ending(at, "error") || (*at->end == ':' && has_ending(at, "exception")))
        at->roles |= FAILURE;
    if (may_open_stem(at->start))
        read_compound(at);
}

/* Whether the vocabulary has a word only as the start of something longer, or as a GPU's name.
 * CUDA_ERROR is there as one status's short name, and must still be read as a mention of CUDA. */
static bool only_opens(const term *known)
{
    return (known->roles || known->is_gpu_name) &&
           !(known->roles & ~(unsigned)(OPENS_MESSAGE | OPENS_PATTERN | TELLS_ORIGIN));
}

static void read_word(word *at, const term *known)
{
    if (known) {
        at->term = known;
        at->library = known->library;
        at->roles = known->roles;
    }
    if (!known || only_opens(known))
        read_spelling(at);
}

void split_words(const passage *source, sentence *line)
{
    /* Room for the most words that a passage can have, and for the three empty ones around them. */
    static word words[LONGEST_PASSAGE / 2 + 3];
    const char *next = source->text;
    const char *end = next + source->length;
    words[0] = (word){.start = next, .end = next};
    word *at = words + 1;
    unsigned roles = 0;
    for (; next < end; next++) {
        uint64_t key = folded_letters[(unsigned char)*next];
        if (!key)
            continue;
        const char *start = next++;
        for (; folded_letters[(unsigned char)*next]; next++)
            key = key << 8 | folded_letters[(unsigned char)*next];

        *at = (word){.start = start, .end = next};
        if (is_digit(*start))
            at->roles = NUMBER;
        else
            read_word(at, *find_term_link(key, start, (size_t)(next - start)));
        roles |= at->roles;
        at++;
    }
    at[0] = (word){.start = end, .end = end};
    at[1].roles = ~0U; /* stops next_with */
    *line = (sentence){.source = source, .first = words + 1, .end = at, .roles = roles};
}
