/* The wordings that recent lines matched. Matching is slow, and a log that is full of failures
 * mostly repeats a few lines with other numbers in them. */
#ifndef CUWHY_CLI_RECENT_LINES_H
#define CUWHY_CLI_RECENT_LINES_H

#include "rules.h"

/* Returns what `match` gives for this line, without calling it if a recent line differed only in
 * its numbers. So `match` may look at a number's value only beside a word for a failure. */
wording_match recall_or_match(const sentence *line, wording_match match(const sentence *line));

#endif
