/* A *wording* is a loose pattern of words, for the many ways in which programs say one thing:
 * "no ~ @ ~ found|detected". docs/formats.md gives its marks. */
#ifndef CUWHY_CLI_WORDING_H
#define CUWHY_CLI_WORDING_H

#include <stdint.h>

#include "common/ascii.h"
#include "tables.h"

/* How many words a ~ may stand for, and the "..." of a wording or a phrase. */
enum { NARROW_GAP = 3, WIDEST_GAP = 8 };

typedef struct {
    const char *text;
    size_t length;
} choice;

/* A hash of a word as one bit. A line whose words have none of a slot's bits cannot fill it, which
 * rules out most wordings at once. */
static inline uint64_t word_bit(const char *text, size_t length)
{
    const int ends = 7 * folded(text[0]) + 3 * folded(text[length - 1]);
    return UINT64_C(1) << ((size_t)ends + 11 * length) % 64;
}

/* The place of one word in a wording, and what may stand there. */
typedef struct {
    choice *choices;
    size_t choice_count;
    bool takes_gpu_name; /* @ is among its choices */
    bool takes_failure;  /* ! is */
    bool opens_part;     /* it is the first, or follows a + or a - */
    bool is_forbidden;   /* it follows a -, so the line must not have its part */
    int gap;             /* how many other words may stand before it */
    uint64_t word_bits;  /* of its choices; all bits if it takes a mark or is in a forbidden part */
} slot;

typedef struct {
    const code *row;
    slot *slots;
    size_t slot_count;
    size_t key;    /* the slot of the first part by whose words it is looked up */
    size_t detail; /* of two that match, the one with more detail wins */
} wording;

typedef struct wording_list {
    const struct wording_list *next;
    const wording *item;
} wording_list;

/* Adds a wording of this row to the vocabulary. The generator has checked its form. */
void add_wording(const code *row, const char *text);

/* Those whose key takes any word for a failure. The others are listed by the terms of their key. */
const wording_list *wordings_of_any_failure(void);

#endif
