#include "wording.h"

#include <assert.h>

#include "common/basics.h"
#include "terms.h"

static const wording_list *keyed_by_failure;

const wording_list *wordings_of_any_failure(void)
{
    return keyed_by_failure;
}

static void add_to(const wording_list **list, const wording *item)
{
    wording_list *added = allocate(1, sizeof *added);
    *added = (wording_list){.next = *list, .item = item};
    *list = added;
}

static void read_choices(slot *self, const char *text, const char *end)
{
    self->choices = allocate((size_t)(end - text + 1) / 2, sizeof *self->choices);
    while (text < end) {
        const size_t length = strcspn(text, "| ");
        if (*text == '@')
            self->takes_gpu_name = true;
        else if (*text == '!')
            self->takes_failure = true;
        else
            self->choices[self->choice_count++] = (choice){text, length};
        text += length + (text[length] == '|');
    }
}

static uint64_t word_bits_of(const slot *self)
{
    uint64_t bits = self->takes_gpu_name || self->takes_failure ? UINT64_MAX : 0;
    for (size_t i = 0; i < self->choice_count; i++)
        bits |= word_bit(self->choices[i].text, self->choices[i].length);
    return bits;
}

/* Words that are spelt out say more than marks, and the more the closer they stand. */
static size_t detail_of(const slot *self)
{
    if (self->is_forbidden)
        return 0;
    const bool is_spelt_out = !self->takes_gpu_name && !self->takes_failure;
    size_t detail = is_spelt_out ? 3 : 0;
    if (!self->opens_part && self->gap < WIDEST_GAP)
        detail += self->gap == 0 ? 2 : 1;
    return detail;
}

static void read_slots(wording *self, const char *text)
{
    self->slots = allocate((strlen(text) + 1) / 2, sizeof *self->slots);
    slot next = {.opens_part = true};
    bool is_in_forbidden_part = false;
    while (*text) {
        const char *end = text + strcspn(text, " ");
        if (*text == '+' || *text == '-') {
            next.opens_part = true;
            next.is_forbidden = is_in_forbidden_part = *text == '-';
        } else if (*text == '~' || *text == '.') {
            next.gap = *text == '~' ? NARROW_GAP : WIDEST_GAP;
        } else {
            read_choices(&next, text, end);
            next.word_bits = is_in_forbidden_part ? UINT64_MAX : word_bits_of(&next);
            self->detail += detail_of(&next);
            self->slots[self->slot_count++] = next;
            next = (slot){0};
        }
        text = end + strspn(end, " ");
    }
}

/* Logs are full of a GPU's names and of words like "device" and "info". Other words are the rarer
 * the longer they are, and those for a failure count as words of three letters. */
enum { RARITY_OF_EVERYDAY_WORD = 1, RARITY_OF_FAILURE = 3 };

static size_t rarity_of_word(const choice *self)
{
    const term *known = find_term(self->text, self->length);
    const bool is_everyday =
        known && (known->is_gpu_name || known->roles & (LABEL | GLUE | LOG_LEVEL));
    return is_everyday ? RARITY_OF_EVERYDAY_WORD : self->length;
}

/* That of its commonest choice. An @ cannot be looked up at all. */
static size_t rarity_of(const slot *self)
{
    if (self->takes_gpu_name)
        return 0;
    size_t least = self->takes_failure ? RARITY_OF_FAILURE : SIZE_MAX;
    for (size_t i = 0; i < self->choice_count; i++) {
        const size_t rarity = rarity_of_word(&self->choices[i]);
        if (rarity < least)
            least = rarity;
    }
    return least;
}

void add_wording(const code *row, const char *text)
{
    wording *added = allocate(1, sizeof *added);
    added->row = row;
    read_slots(added, text);
    for (size_t i = 1; i < added->slot_count && !added->slots[i].opens_part; i++)
        if (rarity_of(&added->slots[i]) > rarity_of(&added->slots[added->key]))
            added->key = i;

    const slot *key = &added->slots[added->key];
    assert(key->takes_failure || key->choice_count > 0);
    if (key->takes_failure)
        add_to(&keyed_by_failure, added);
    for (const choice *each = key->choices; each < key->choices + key->choice_count; each++) {
        term *entry = add_term(each->text, each->length);
        entry->roles |= OPENS_PATTERN;
        add_to(&entry->wordings, added);
    }
}
