#include "recent_lines.h"

enum { LONGEST_SHAPE = 1024 /* bytes */, RECENT_COUNT = 251 };

/* A line with a NUL in place of each number that does not matter. */
typedef struct {
    size_t length;
    char text[LONGEST_SHAPE];
} shape;

typedef struct {
    const wording *item;
    ptrdiff_t word_index;
    shape line;
} recent_line;

static void append(shape *self, const char *start, const char *end)
{
    memcpy(self->text + self->length, start, (size_t)(end - start));
    self->length += (size_t)(end - start);
}

/* Returns a hash of the shape. */
static size_t read_shape(const sentence *line, shape *self)
{
    const char *rest = line->source->text;
    size_t hash = 0;
    self->length = 0;
    for (word *at = next_with(NUMBER, line->first); at < line->end;
         at = next_with(NUMBER, at + 1)) {
        if ((at[-1].roles | at[1].roles) & FAILURE)
            continue;
        append(self, rest, at->start);
        self->text[self->length++] = '\0';
        hash = 31 * hash + self->length;
        rest = at->end;
    }
    append(self, rest, line->end->end);
    return 31 * hash + self->length;
}

wording_match recall_or_match(const sentence *line, wording_match match(const sentence *line))
{
    static recent_line recent[RECENT_COUNT];
    static shape current;
    if (line->source->length > LONGEST_SHAPE)
        return match(line);
    recent_line *known = &recent[read_shape(line, &current) % RECENT_COUNT];
    if (known->line.length != current.length ||
        memcmp(known->line.text, current.text, current.length) != 0) {
        const wording_match found = match(line);
        known->item = found.item;
        known->word_index = found.item ? found.at - line->first : 0;
        known->line.length = 0;
        append(&known->line, current.text, current.text + current.length);
    }
    return (wording_match){known->item, line->first + known->word_index};
}
