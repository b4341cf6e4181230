/* The lines that belong to a build tool's diagnostic. What they quote has not failed. */
#ifndef CUWHY_CLI_DIAGNOSTICS_H
#define CUWHY_CLI_DIAGNOSTICS_H

#include <stdbool.h>

#include "lines.h"

typedef struct {
    uint64_t until; /* the first record that is too far below it, or 0 if it has ended */
    bool is_last_line;
    bool opens_block;      /* as "CMake Warning:" does, whose text follows, indented */
    size_t column;         /* where it starts, after any prefix that pip or a CI gives each line */
    uint64_t latest_line;  /* two empty lines end a block */
    size_t bars_of_prefix; /* Docker Compose starts each line with "name | " */
} diagnostic;

/* `start` is where a quiet pattern has matched in the text. */
diagnostic start_diagnostic(const passage *text, const char *start);

/* Call it for each later line. */
bool continues_diagnostic(diagnostic *self, const passage *text);

#endif
