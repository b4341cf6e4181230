#include "diagnostics.h"

#include <string.h>

static bool looks_like_source(const passage *text)
{
    return *text->text == ' ' || *text->text == '#' ||
           strchr(";{},)", text->text[text->length - 1]);
}

static size_t count_bars(const passage *text)
{
    size_t count = 0;
    for (const char *bar = strstr(text->text, " | "); bar; bar = strstr(bar + 2, " | "))
        count++;
    return count;
}

diagnostic start_diagnostic(const passage *text)
{
    return (diagnostic){.until = text->record + 2,
                        .is_last_line = true,
                        .opens_block = text->text[text->length - 1] == ':',
                        .indent = strspn(text->text, " "),
                        .bars_of_prefix = count_bars(text)};
}

/* CMake's text is an indented block. A compiler echoes the source: gcc and new clang in lines with
 * a | in the margin, nvcc and old clang as one plain line. */
bool continues_diagnostic(diagnostic *self, const passage *text)
{
    if (text->record >= self->until)
        return false;
    const bool continues = (self->opens_block && strspn(text->text, " ") > self->indent) ||
                           count_bars(text) > self->bars_of_prefix ||
                           (self->is_last_line && looks_like_source(text));
    self->is_last_line = false;
    self->until = continues ? text->record + 2 : 0;
    return continues;
}
