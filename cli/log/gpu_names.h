/* Whose GPU a line tells of, by the gpu_names and other_gpu_names of the notes. */
#ifndef CUWHY_CLI_GPU_NAMES_H
#define CUWHY_CLI_GPU_NAMES_H

#include "sentence.h"

void add_gpu_name(const char *text);
void add_other_gpu_name(const char *text);

/* The @ of a wording: whether a word is one of the gpu_names, has one as a part, or is a library's
 * function. A folder, a host and the value of a setting do not count. */
bool names_gpu(const sentence *line, const word *at);

/* Whether a line has such a word anywhere, and none for another vendor's GPU or a graphics API,
 * which fail in the same words, nor a library's tag for information. */
bool may_be_about_gpu(const sentence *line);

#endif
