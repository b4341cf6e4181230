#include "diagnostics.h"
#include "rules.h"
#include "vocabulary.h"
#include "words.h"

enum {
    LONGEST_MESSAGE = 12, /* in words: two messages that are closer are taken for one */
    NEIGHBOURHOOD = 4,    /* how many lines below "CUDA error:" its status may stand */
};

static sentence line;

/* What earlier lines of this log have left for later ones. Each `until` is the first record that is
 * too far below such a line. */
static struct scan_state {
    void (*handle)(const finding *status);
    const job_listener *listener;
    const library *announced; /* by the last line that told of a failure, unless it had a status */
    uint64_t announced_until;
    uint64_t status_until;   /* below a line with a status */
    uint64_t gpu_talk_until; /* below "CUDA" or "GPU" */
    uint64_t guess_until;    /* below a guess that gives no cause */
    diagnostic last_diagnostic;
    finding waiting; /* an UNCONFIRMED message, which the next line may confirm */
} state;

static uint64_t end_of_neighbourhood(void)
{
    return line.source->record + NEIGHBOURHOOD + 1;
}

/* As in "if you get ...", within one sentence. */
static bool is_in_advice(const word *status)
{
    const word *first = first_within(&line, status, LONGEST_MESSAGE);
    for (const word *at = status; at > first && *at[-1].end != '.'; at--)
        if (at->roles & ADVICE && is_word(at - 1, "if"))
            return true;
    return false;
}

/* HIP copies CUDA's messages and numbers, so on a line that names HIP this returns HIP's row. For
 * an imitator that has no table it returns NULL. A path with "hip" or "rocm" in it makes a line
 * HIP's only if the line names no library. */
static const code *as_imitated(const code *row)
{
    if (!(line.roles & IMITATOR) && !line.announced)
        return row;
    const word *imitator = NULL;
    bool names_library = false;
    for (const word *at = line.first; at < line.end; at++) {
        if (at->roles & MENTION)
            names_library = true;
        if (at->roles & IMITATOR && (!imitator || !is_in_longer_name(at)))
            imitator = at;
    }
    if (names_library && (!imitator || is_in_longer_name(imitator)))
        return row;
    if (imitator && !imitator->library)
        return NULL;
    const library *owner = imitator ? imitator->library : line.announced;
    if (owner && owner->imitates && shares_messages(owner, row->library->family))
        return find_value(owner, row->value);
    return row;
}

/* Notes that this line tells of a GPU's failure, which confirms a message on the line before. */
static void vouch_for_neighbours(const library *announced)
{
    if (state.waiting.row && line.source->record - state.waiting.record == 1 &&
        !(line.roles & IMITATOR))
        state.handle(&state.waiting);
    state.waiting.row = NULL;
    state.announced = announced;
    state.announced_until = end_of_neighbourhood();
}

/* An everyday message counts below "CUDA error:". Below another status only a crash's message does,
 * as in "cuBLAS error 13", then "sync failed: misaligned address". */
static bool is_confirmed_from_above(const code *row)
{
    return line.announced ||
           (line.source->record < state.status_until && kind_of(row) == CUWHY_KIND_STICKY);
}

/* Hands over a row that was found at a word. Returns true if it is a status, after which the less
 * certain rules leave the line alone. */
static bool report(const word *at, const code *row, enum certainty how)
{
    if (row && !is_message(row) && !(at->roles & NAME))
        row = as_imitated(row);
    if (!row || (line.roles & ADVICE && is_in_advice(at)))
        return false;
    const passage *source = line.source;
    const finding status = {.row = row,
                            .line = source->line,
                            .record = source->record,
                            .certainty = how,
                            .from = *origin_of(&line)};
    if (how == UNCONFIRMED && !is_confirmed_from_above(row)) {
        state.waiting = status;
        return false;
    }
    if (!is_message(row)) {
        vouch_for_neighbours(NULL);
        state.status_until = end_of_neighbourhood();
    }
    const size_t offset = (size_t)(at->start - source->text);
    if (offset >= source->own_start && offset < source->own_end)
        state.handle(&status);
    return !is_message(row);
}

/* Tries a rule on each word that has a role. */
static inline bool report_each(unsigned role, enum certainty how,
                               const code *rule(const sentence *, const word *))
{
    if (!(line.roles & role))
        return false;
    bool has_found = false;
    for (word *at = next_with(role, line.first); at < line.end; at = next_with(role, at + 1)) {
        const code *row = rule(&line, at);
        if (row && report(at, row, how))
            has_found = true;
    }
    return has_found;
}

typedef enum { NO_STATUS, HAS_STATUS, IS_HARMLESS, IS_QUIET } pattern_outcome;

/* After a quiet pattern, only the patterns of its own table count on that line. */
static pattern_outcome report_patterns(void)
{
    pattern_outcome outcome = NO_STATUS;
    const library *quieted_by = NULL;
    for (word *at = next_with(OPENS_PATTERN, line.first); at < line.end;
         at = next_with(OPENS_PATTERN, at + 1)) {
        if (!at->term->patterns && !*patterns_opening(at->term, at->end))
            continue;
        const pattern_match found = match_patterns(&line, at);
        if (found.quiet && !quieted_by) {
            quieted_by = found.quiet->library;
            state.last_diagnostic = start_diagnostic(line.source, at->start);
        }
        if (!found.pattern || (quieted_by && found.pattern->library != quieted_by))
            continue;
        if (found.pattern->key == HARMLESS_PATTERN)
            return IS_HARMLESS;
        if (found.pattern->key == SIZE_PATTERN && state.listener)
            state.listener->size(origin_of(&line), found.number);
        else if (report(at, found.code, SURE))
            outcome = HAS_STATUS;
    }
    return quieted_by ? IS_QUIET : outcome;
}

/* Whether two messages are rival readings of the same words. */
static bool compete(const message *earlier, const message *later)
{
    return later->first <= earlier->last ||
           (earlier->code->library->family == later->code->library->family &&
            later->first - earlier->last < LONGEST_MESSAGE);
}

/* Reports the strongest of each group of competing messages. */
static bool report_messages(void)
{
    message best = {0};
    bool has_found = false;
    for (word *at = next_with(OPENS_MESSAGE, line.first); at < line.end;
         at = next_with(OPENS_MESSAGE, at + 1)) {
        const message next = status_by_message(&line, at);
        if (!next.code)
            continue;
        if (best.code && !compete(&best, &next)) {
            has_found |= report(best.first, best.code, best.certainty);
            best = next;
        } else if (next.strength >= best.strength) {
            best = next;
        }
    }
    if (best.code)
        has_found |= report(best.first, best.code, best.certainty);
    return has_found;
}

/* The status of "unknown error (303)". */
static const code *status_after_unsure(const sentence *whole, const word *at)
{
    if (!(at[1].roles & FAILURE) || !(at[2].roles & NUMBER))
        return NULL;
    const numbered found = read_status_number(whole, at + 2);
    return found.certainty == SURE ? found.code : NULL;
}

static bool report_numbers(void)
{
    if (!(line.roles & (FAILURE | INTRODUCER | ACTUAL)) && !ends_with_answer(&line))
        return false;
    bool has_found = false;
    for (word *at = next_with(NUMBER, line.first); at < line.end; at = next_with(NUMBER, at + 1)) {
        const numbered found = read_status_number(&line, at);
        if (found.code && report(at, found.code, found.certainty))
            has_found = true;
    }
    return has_found;
}

/* Tries the rules for messages, numbers and spelled names, from the surest down. */
static bool report_unnamed_statuses(void)
{
    /* A message outranks a number, except in "unknown error (303)". */
    bool has_found =
        report_each(UNSURE, SURE, status_after_unsure) || report_messages() || report_numbers();
    if (line.roles & CALL && line.roles & FAILURE)
        has_found |= report_each(NUMBER, GUESSED, status_of_other_call);
    if (has_found)
        return true;
    const bool may_spell_name = line.roles & FAILURE || (line.roles & CALL && line.roles & WITHIN);
    return may_spell_name && report_each(MENTION, SURE, status_by_spelled_name);
}

static void report_wording(void)
{
    const wording_match found = match_wordings(&line);
    if (!found.item)
        return;
    report(found.at, found.item->row, LOOSE);
    if (found.item->row->role == ROLE_WRAPS)
        state.guess_until = line.source->record + 2;
}

static void tell_listener(void)
{
    origin from;
    if (read_prefix(&line, &from))
        state.listener->prefix(&from);
    else if (read_report_footer(&line, &from))
        state.listener->footer(&from, line.source->record);
}

static void start_line(const passage *text)
{
    split_words(text, &line);
    forget_origin();
    if (text->record < state.announced_until)
        line.announced = state.announced;
    if (line.roles & IMITATOR)
        state.gpu_talk_until = 0;
    else if (line.roles & (VAGUE | GPU))
        state.gpu_talk_until = end_of_neighbourhood();
    line.follows_guess = text->record < state.guess_until;
    line.is_near_gpu = text->record < state.gpu_talk_until;
    if (line.roles & (MENTION | OPENS_TITLE))
        settle_mentions(&line);
}

/* A line such as "CUDA error:" leaves its status to the lines below it. */
static void announce_failures(void)
{
    for (word *at = next_with(MENTION, line.first); at < line.end; at = next_with(MENTION, at + 1))
        if (at->roles & CALL || announces_failure(at))
            vouch_for_neighbours(at->library);
}

static void scan_passage(const passage *text)
{
    start_line(text);
    if (state.listener)
        tell_listener();
    if (continues_diagnostic(&state.last_diagnostic, text))
        return;
    const pattern_outcome patterns = line.roles & OPENS_PATTERN ? report_patterns() : NO_STATUS;
    if (patterns == IS_QUIET)
        return;
    const bool has_name = report_each(NAME, SURE, status_by_name);
    if (has_name || patterns != NO_STATUS || report_unnamed_statuses())
        return;
    report_wording();
    if (line.roles & FAILURE)
        announce_failures();
}

void start_scan(void handle(const finding *status))
{
    static bool has_vocabulary;
    if (!has_vocabulary)
        build_vocabulary();
    has_vocabulary = true;
    state = (struct scan_state){.handle = handle};
    start_lines(scan_passage);
}

void listen_to_job(const job_listener *listener)
{
    state.listener = listener;
}
