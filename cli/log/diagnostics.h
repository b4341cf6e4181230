/* The lines that belong to a build tool's diagnostic. What they quote has not failed. */
#ifndef CUWHY_CLI_DIAGNOSTICS_H
#define CUWHY_CLI_DIAGNOSTICS_H

#include <stdbool.h>

#include "lines.h"

typedef struct {
    uint64_t until; /* the first record that is too far below it, or 0 if it has ended */
    bool is_last_line;
    bool opens_block;      /* it ends in a colon, and its text follows, indented */
    size_t indent;         /* pip indents all of a build's output */
    size_t bars_of_prefix; /* Docker Compose starts each line with "name | " */
} diagnostic;

diagnostic start_diagnostic(const passage *text);

/* Call it for each later line. */
bool continues_diagnostic(diagnostic *self, const passage *text);

#endif
