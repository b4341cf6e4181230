/* The ways in which a line gives a status, and the questions that they ask about a word. */
#ifndef CUWHY_CLI_RULES_H
#define CUWHY_CLI_RULES_H

#include "common/basics.h"
#include "scan.h"
#include "sentence.h"
#include "wording.h"

/* How far apart, in words, the parts of one report may be. It also bounds the work for a word. */
enum { REACH = 48 };

/* The message of a status, as found in a line. */
typedef struct {
    const code *code; /* NULL if there is no message */
    const word *first;
    const word *last;
    int strength; /* of two rival messages, the one with more key words wins */
    int firmness; /* and if those are equal, the one whose library is named closer to it */
    enum certainty certainty;
} message;

/* A status that a line gives by its number. */
typedef struct {
    const code *code; /* NULL if there is none */
    enum certainty certainty;
} numbered;

typedef struct {
    const pattern *pattern; /* NULL if none matches */
    const code *code;       /* NULL if the pattern is not for a failure */
    int number;             /* what its # stood for */
    const pattern *quiet;   /* a quiet pattern that matches there too, or NULL */
} pattern_match;

typedef struct {
    const wording *item; /* NULL if none matches */
    const word *at;
} wording_match;

/* context.c */

/* Settles which words stand for a library: joins titles, and drops files, devices and arguments. */
void settle_mentions(sentence *line);

/* Whether a word is only part of a name, as in /usr/local/cuda, cudnn.h, cuda-12, --cuda,
 * cuda::Stream and cuda:0. */
bool is_in_longer_name(const word *at);

/* The earliest word that is at most `distance` words before `at`. */
static inline const word *first_within(const sentence *line, const word *at, int distance)
{
    return at - line->first > distance ? at - distance : line->first;
}

/* Whether a word is that one, in any letter case. */
static inline bool is_word(const word *at, const char *text)
{
    return (size_t)(at->end - at->start) == strlen(text) &&
           same_letters(at->start, text, strlen(text));
}

/* The last word of a phrase if it starts at `at`, or NULL. */
const word *match_phrase(const sentence *line, const word *at, const phrase *wanted);

/* Whether only these characters stand between a word and the one before it. Bytes beyond ASCII are
 * allowed too, since pasted logs have curly quotes and dashes. */
bool follows_across(const word *at, const char *characters);

/* Whether one of these characters stands between a word and the one before it. */
bool follows_any(const word *at, const char *characters);

/* Whether a mention says that its library failed, as "CUDA error" and "CUDAError" do. */
bool announces_failure(const word *mention);

/* Reads a word as a whole number with its sign: not part of a version, a time or a percentage. */
bool read_number(const word *at, int *value);

/* Whether that number stands within a few words of `at`. */
bool is_near_number(const sentence *line, const word *at, int value);

/* by_*.c: each rule judges one word, which has the role in its comment, and may return NULL. */

const code *status_by_name(const sentence *line, const word *at);         /* NAME */
pattern_match match_patterns(const sentence *line, const word *at);       /* OPENS_PATTERN */
message status_by_message(const sentence *line, const word *at);          /* OPENS_MESSAGE */
numbered read_status_number(const sentence *line, const word *at);        /* NUMBER */
const code *status_of_other_call(const sentence *line, const word *at);   /* NUMBER */
const code *status_by_spelled_name(const sentence *line, const word *at); /* MENTION */

/* Of the wordings that match in a line, the one that says most. */
wording_match match_wordings(const sentence *line);

/* Whether a library is of that family, or imitates it. */
bool shares_messages(const library *owner, const library *family);

/* Whether a line ends in a call and a number, as in "cuInit() 100". */
bool ends_with_answer(const sentence *line);

/* gpu_signs.c */

/* As in "GPU" and "pinned memory". Not so a part of a name, such as gpu-node3, a100-gpu.example.org
 * and /sys/gpu, nor a setting, such as partition=gpu. */
bool is_gpu_word(const word *at);

/* Whether something near these words shows that GPU code printed them. */
bool has_gpu_sign(const sentence *line, const word *first, const word *last);

/* Whether a GPU_MESSAGE may be a status on a line that does not name its library. If the line has
 * no sign of GPU code either, the message becomes UNCONFIRMED. */
bool may_be_from_gpu(const sentence *line, message *found, bool has_capitals);

#endif
