/* A failure's entry in the text of cuwhy --log. */
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "common/page.h"
#include "common/ranges.h"
#include "report.h"
#include "summary.h"

enum { MOST_LISTED = 16 }; /* files or places in one field; --json has all */

/* Adds "rank 3" or "ranks 0-2, 5". */
static void add_ranks(const rank_set *ranks)
{
    int *numbers = list_ranks(ranks);
    add_text(PLAIN, "%s ", ranks->count == 1 ? "rank" : "ranks");
    add_ranges(numbers, (size_t)ranks->count);
    free(numbers);
}

static void add_bracketed_ranks(const summary *all)
{
    if (all->ranks.count == 0)
        return;
    add_text(PLAIN, " (");
    add_ranks(&all->ranks);
    add_text(PLAIN, "%s)", all->has_unknown_rank ? ", and lines with no rank" : "");
}

static void add_rest_of_list(size_t count)
{
    if (count > MOST_LISTED)
        add_text(PLAIN, ", and %zu more", count - MOST_LISTED);
}

/* Adds the names of the files that have such a sighting, or of those that have none. */
static void add_files(const job *whole, summary *all, bool with_sighting)
{
    size_t count = 0;
    for (const log_file *file = whole->files; file < whole->files + whole->file_count; file++) {
        if (summary_has_file(all, file) != with_sighting)
            continue;
        if (count < MOST_LISTED)
            add_text(PLAIN, "%s%s", count > 0 ? ", " : "", file->name);
        count++;
    }
    add_rest_of_list(count);
}

static void print_seen(const job *whole, summary *all, bool may_grow)
{
    begin_field("seen:");
    if (all->file_count > 1) {
        add_text(PLAIN, "in %zu files", all->file_count);
        add_bracketed_ranks(all);
    } else if (all->count == 1) {
        add_text(PLAIN, "once");
    } else {
        add_text(PLAIN, "%" PRIu64 " times", all->count);
    }
    add_text(PLAIN, "%s, %s", may_grow ? " so far" : "", all->count > 1 ? "first " : "");
    if (whole->file_count > 1)
        add_text(PLAIN, "in %s ", all->first->file->name);
    add_text(PLAIN, "on line %" PRIu64, all->first->first_line);
    if (all->file_count == 1)
        add_bracketed_ranks(all);
    end_paragraph();

    if (all->file_count > 1 && all->has_unknown_rank) {
        begin_field("files:");
        add_files(whole, all, true);
        end_paragraph();
    }
}

/* Whether a place adds nothing to another, as "node7" does to "GPU 3 on node7". */
static bool is_part_of_other_place(const summary *all, const origin *place)
{
    for (size_t i = 0; i < all->place_count && i < MOST_LISTED; i++) {
        const origin *other = &all->places[i]->from;
        if (other != place && (!*place->host || strcmp(place->host, other->host) == 0) &&
            (!*place->gpu || strcmp(place->gpu, other->gpu) == 0))
            return true;
    }
    return false;
}

static void print_places(const summary *all)
{
    if (all->place_count == 0)
        return;
    begin_field("where:");
    const char *separator = "";
    for (size_t i = 0; i < all->place_count && i < MOST_LISTED; i++) {
        const origin *place = &all->places[i]->from;
        if (is_part_of_other_place(all, place))
            continue;
        add_text(PLAIN, "%s%s%s%s%s", separator, *place->gpu ? "GPU " : "", place->gpu,
                 *place->gpu && *place->host ? " on " : "", place->host);
        separator = ", ";
    }
    add_rest_of_list(all->place_count);
    end_paragraph();
}

static void print_root(const job *whole, const failure *of)
{
    begin_field("root:");
    add_text(BOLD, "the likely root: ");
    if (of->root == ROOT_OF_PROCESS) {
        add_text(PLAIN, "it makes every later call of its process fail");
    } else {
        add_text(PLAIN, "%s", whole->others_failed_too ? "other ranks " : "the other ranks only ");
        if (whole->others_lost_a_peer && whole->others_waited)
            add_text(PLAIN, "lost a peer or waited for one");
        else
            add_text(PLAIN, "%s a peer", whole->others_waited ? "waited for" : "lost");
    }
    end_paragraph();
}

/* Names the ranks, or else the files, that did not report what the others did. */
static void print_silent(const job *whole, summary *all, const char *what_they_did)
{
    rank_set silent = ranks_missing_from(all, whole);
    if (silent.count > 0 || (all->has_unknown_rank && all->file_count < whole->file_count)) {
        begin_field("silent:");
        if (silent.count > 0)
            add_ranks(&silent);
        else
            add_files(whole, all, false);
        add_text(PLAIN, " %s", what_they_did);
        end_paragraph();
    }
    clear_ranks(&silent);
}

static bool is_in_entry(const failure *each, const failure *head)
{
    return each == head || (head->is_folded && each->is_folded);
}

static void print_folded_names(const job *whole, const failure *head)
{
    bool has_begun = false;
    for (const failure *each = whole->failures; each; each = each->next) {
        if (each == head || !is_in_entry(each, head))
            continue;
        if (!has_begun)
            begin_field("with:");
        add_text(PLAIN, "%s%s", has_begun ? ", " : "", each->row->name);
        has_begun = true;
    }
    if (has_begun)
        end_paragraph();
}

static bool has_root_of_job(const job *whole)
{
    for (const failure *each = whole->failures; each; each = each->next)
        if (each->root == ROOT_OF_JOB)
            return true;
    return false;
}

static summary summarise_entry(const job *whole, const failure *head)
{
    summary all = {0};
    const failure *first = head->is_folded ? whole->failures : head;
    const failure *end = head->is_folded ? NULL : head->next;
    for (const failure *each = first; each != end; each = each->next)
        for (const sighting *seen = each->sightings; seen; seen = seen->next)
            if (is_in_entry(each, head))
                add_to_summary(&all, seen);
    return all;
}

/* A rank that lost no peer may just have timed out first, so those count as having spoken too. */
static void print_silent_of_lost_peer(const job *whole, const failure *head)
{
    summary heard = summarise_entry(whole, head);
    const char *what_they_did = "did not report it";
    for (const failure *each = whole->failures; each; each = each->next) {
        if (each->row->role != ROLE_WAITS)
            continue;
        what_they_did = "reported neither this nor the timeout";
        for (const sighting *seen = each->sightings; seen; seen = seen->next)
            add_to_summary(&heard, seen);
    }
    print_silent(whole, &heard, what_they_did);
    clear_summary(&heard);
}

void print_failure(const job *whole, const failure *of, occasion when)
{
    summary all = summarise_entry(whole, of);
    assert(all.first); /* a failure is made with its first sighting */
    const bool is_of_peers = of->is_folded || of->row->role == ROLE_WAITS;
    /* With the root known, advice to look for it would only be in the way. */
    const bool is_explained = is_of_peers && has_root_of_job(whole);

    begin_entry(of->row, all.certainty == OLD_NUMBER);
    if (when != PASTED)
        print_seen(whole, &all, when == SO_FAR);
    if (!is_explained && !of->is_folded)
        print_places(&all);
    if (of->is_folded)
        print_folded_names(whole, of);
    if (of->root != NO_ROOT)
        print_root(whole, of);
    if (when == AT_END && of->row->role == ROLE_WAITS)
        print_silent(whole, &all, "did not report it");
    else if (when == AT_END && of->is_folded && !is_explained)
        print_silent_of_lost_peer(whole, of);
    if (all.certainty == GUESSED)
        print_field("guess:",
                    "The line calls this number CUDA's, but it came from a call of this library.");
    if (all.certainty == LOOSE)
        print_field("guess:", "This goes by a few words of the line, so read that too.");
    if (of->printed_count == 0 && !is_explained)
        print_details(of->row);
    clear_summary(&all);
}
