#include "origin.h"

#include "common/basics.h"
#include "common/strings.h"

/* The patterns that are tried on every line with a failure. So that there are few, a pattern that
 * has a whole word waits under that word's term instead, and one that has a ] waits for that. */
static const pattern *common_patterns;
static const pattern *bracket_patterns;

/* Those for a rank or a label at the start of a line, which are tried on every line. They are
 * listed by their first byte, and under '0' if they start with a number. */
static const pattern *prefix_patterns[UINT8_MAX + 1];

static const pattern **prefix_patterns_for(char first)
{
    return &prefix_patterns[is_digit(first) ? '0' : (unsigned char)first];
}

static bool is_mark(char c)
{
    return c == '#' || c == '?' || c == '%' || c == '&';
}

/* The longest word of a pattern that a matching line must have whole, or NULL. */
static term *whole_word_in(const char *text)
{
    span longest = {text, text};
    for (const char *start = text + 1; *start; start++) {
        if (!is_word_character(*start) || is_word_character(start[-1]) || is_mark(start[-1]))
            continue;
        const char *end = start;
        while (is_word_character(*end))
            end++;
        if (!is_digit(*start) && *end && *end != '*' && !is_mark(*end) &&
            end - start > longest.end - longest.start)
            longest = (span){start, end};
    }
    const size_t length = (size_t)(longest.end - longest.start);
    return length > 0 ? add_term(longest.start, length) : NULL;
}

void add_origin_pattern(const note_pattern *from_notes)
{
    const char *text = from_notes->text;
    const pattern **list = strchr(text, ']') ? &bracket_patterns : &common_patterns;
    if (*text != '*' && (from_notes->key == RANK_PATTERN || from_notes->key == LABEL_PATTERN)) {
        list = is_mark(*text) ? prefix_patterns_for('0') : prefix_patterns_for(*text);
    } else {
        term *needed = whole_word_in(text);
        if (needed) {
            needed->roles |= TELLS_ORIGIN;
            list = &needed->origin_patterns;
        }
    }
    pattern *added = allocate(1, sizeof *added);
    *added = (pattern){.next = *list, .text = text, .key = from_notes->key};
    *list = added;
}

/* Launchers pad their labels with spaces, so a pattern starts after those. */
static const char *start_of(const sentence *line)
{
    const char *text = line->source->text;
    while (*text == ' ')
        text++;
    return text;
}

static void take_rank(int *rank, span digits)
{
    int value = 0;
    for (const char *c = digits.start; c < digits.end; c++) {
        value = 10 * value + (*c - '0');
        if (!is_digit(*c) || value >= MOST_RANKS)
            return;
    }
    if (*rank == NO_RANK)
        *rank = value;
}

static void take_name(char *name, size_t size, span text)
{
    const size_t length = (size_t)(text.end - text.start);
    if (!*name && length < size)
        memcpy(name, text.start, length);
}

static void try_patterns(const pattern *list, const char *text, origin *from)
{
    for (const pattern *each = list; each; each = each->next) {
        span name = {0};
        if (!match_origin_pattern(each->text, text, &name) || !name.start)
            continue;
        if (each->key == RANK_PATTERN)
            take_rank(&from->rank, name);
        else if (each->key == LABEL_PATTERN)
            take_rank(&from->label, name);
        else if (each->key == HOST_PATTERN)
            take_name(from->host, sizeof from->host, name);
        else
            take_name(from->gpu, sizeof from->gpu, name);
    }
}

static const origin unknown = {.rank = NO_RANK, .label = NO_RANK};

bool read_prefix(const sentence *line, origin *from)
{
    const char *text = start_of(line);
    const pattern *list = *prefix_patterns_for(*text);
    if (!list || line->source->own_start > 0)
        return false;
    origin found = unknown;
    try_patterns(list, text, &found);
    if (found.rank == NO_RANK && found.label == NO_RANK)
        return false;
    *from = found;
    return true;
}

static void read_origin(const sentence *line, origin *from)
{
    const char *text = start_of(line);
    *from = unknown;
    read_prefix(line, from);
    try_patterns(common_patterns, text, from);
    if (strchr(text, ']'))
        try_patterns(bracket_patterns, text, from);
    for (const word *at = line->first; line->roles & TELLS_ORIGIN && at < line->end; at++)
        if (at->roles & TELLS_ORIGIN)
            try_patterns(at->term->origin_patterns, text, from);
}

static bool has_read_origin;

void forget_origin(void)
{
    has_read_origin = false;
}

const origin *origin_of(const sentence *line)
{
    static origin known;
    if (!has_read_origin)
        read_origin(line, &known);
    has_read_origin = true;
    return &known;
}

bool is_in_host_name(const sentence *line, const word *at)
{
    const char *name = origin_of(line)->host;
    const char *host = *name ? strstr(line->source->text, name) : NULL;
    return host && at->start >= host && at->start < host + strlen(name);
}

bool read_report_footer(const sentence *line, origin *from)
{
    const char *text = start_of(line);
    if (*text != 'w' || !starts_with(text, "where:  "))
        return false;
    *from = unknown;
    span part = {0};
    if (match_origin_pattern("where:  device % ", text, &part))
        take_name(from->gpu, sizeof from->gpu, part);
    if (match_origin_pattern("*rank % on ", text, &part))
        take_rank(&from->rank, part);
    if (match_origin_pattern("*rank # on %", text, &part))
        take_name(from->host, sizeof from->host, part);
    return true;
}
