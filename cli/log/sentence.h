/* A passage as a row of words. */
#ifndef CUWHY_CLI_SENTENCE_H
#define CUWHY_CLI_SENTENCE_H

#include <string.h>

#include "lines.h"
#include "terms.h"

/* A run of letters, digits and underscores in a log. */
typedef struct {
    const char *start;
    const char *end;
    const term *term;       /* NULL if the vocabulary lacks it */
    const library *library; /* for a mention */
    unsigned roles;
} word;

/* A passage's words. An empty word without roles stands before `first`, and at `end`. */
typedef struct {
    const passage *source;
    word *first;
    word *end;
    unsigned roles; /* of all the words together */
    /* The library of a line just before, such as "CUDA error:", that gave no status; or NULL. */
    const library *announced;
    bool follows_guess; /* the line before is like "Error at heap.cu:9", with no cause */
    bool is_near_gpu;   /* this line or one just before says "CUDA" or "GPU" */
} sentence;

/* The first word from `at` on with one of these roles, or one that lies past the line's end. */
static inline word *next_with(unsigned roles, word *at)
{
    while (!(at->roles & roles))
        at++;
    return at;
}

#endif
