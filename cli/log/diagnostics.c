#include "diagnostics.h"

#include <string.h>

#include "common/strings.h"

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

static bool is_in_block(const diagnostic *self, const passage *text)
{
    if (!self->opens_block || text->line - self->latest_line > 2)
        return false;
    const bool has_only_prefix = text->length <= self->column;
    return has_only_prefix || starts_with(text->text + self->column, "  ");
}

diagnostic start_diagnostic(const passage *text, const char *start)
{
    const bool is_after_prefix = start == text->text || start[-1] == ' ';
    return (diagnostic){.until = text->record + 2,
                        .is_last_line = true,
                        .opens_block = is_after_prefix && text->text[text->length - 1] == ':',
                        .column = (size_t)(start - text->text),
                        .latest_line = text->line,
                        .bars_of_prefix = count_bars(text)};
}

/* CMake's text is an indented block. A compiler echoes the source: gcc and new clang in lines with
 * a | in the margin, nvcc and old clang as one plain line. */
bool continues_diagnostic(diagnostic *self, const passage *text)
{
    if (text->record >= self->until)
        return false;
    const bool continues = is_in_block(self, text) || count_bars(text) > self->bars_of_prefix ||
                           (self->is_last_line && looks_like_source(text));
    self->is_last_line = false;
    self->latest_line = text->line;
    self->until = continues ? text->record + 2 : 0;
    return continues;
}
