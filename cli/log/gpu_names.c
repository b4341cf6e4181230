#include "gpu_names.h"

#include "common/strings.h"
#include "rules.h"

void add_gpu_name(const char *text)
{
    add_term(text, strlen(text))->is_gpu_name = true;
}

void add_other_gpu_name(const char *text)
{
    add_term(text, strlen(text))->is_other_gpu_name = true;
}

static bool is_gpu_name(const char *text, size_t length)
{
    const term *known = find_term(text, length);
    return known && known->is_gpu_name;
}

/* The parts of GPUEngine_cuda12 are GPU, Engine and cuda. */
static const char *end_of_part(const char *start)
{
    const char *c = start + 1;
    if (is_upper(*start) && !is_lower(*c)) {
        while (is_upper(*c) && !is_lower(c[1]))
            c++;
        return c;
    }
    while (is_lower(*c))
        c++;
    return c;
}

static bool has_name_as_part(const word *at)
{
    const char *start = starts_with(at->start, "lib") ? at->start + strlen("lib") : at->start;
    while (start < at->end) {
        const char *end = is_lower(*start) || is_upper(*start) ? end_of_part(start) : start + 1;
        const bool is_whole = start == at->start && end == at->end; /* its term has told */
        if (end - start > 1 && !is_whole && is_gpu_name(start, (size_t)(end - start)))
            return true;
        start = end;
    }
    return false;
}

/* As hosts and partitions are called: gpu01, cuda_2. Not so GPU0, cudnn64_9 and nvcuda64.dll. */
static bool is_numbered_name(const word *at)
{
    const char *number = end_of_part(at->start);
    if (*number == '_')
        number++;
    return is_lower(*at->start) && is_digit(*number) &&
           number + strspn(number, "0123456789") == at->end && !starts_with(at->end, ".dll");
}

static bool looks_like_gpu_name(const word *at)
{
    if (at->roles & CALL || (at->term && at->term->is_gpu_name))
        return true;
    if (at->start[-1] == '.' && (is_word(at, "cu") || is_word(at, "cuh")))
        return true;
    return !(at->roles & NUMBER) && has_name_as_part(at) && !is_numbered_name(at);
}

bool names_gpu(const sentence *line, const word *at)
{
    const bool is_folder_or_setting = *at->end == '/' || *at->end == '\\' || at->start[-1] == '=';
    return !is_folder_or_setting && looks_like_gpu_name(at) &&
           (!(at->roles & GPU) || is_gpu_word(at)) && !is_in_host_name(line, at);
}

/* As in "NCCL INFO Failed to initialize NET plugin IB", which healthy runs log. */
static bool is_tag_for_information(const word *at)
{
    return at->roles & MENTION && starts_with(at->end, " INFO ");
}

bool may_be_about_gpu(const sentence *line)
{
    bool has_name = false;
    for (const word *at = line->first; at < line->end; at++) {
        if ((at->term && at->term->is_other_gpu_name) || is_tag_for_information(at))
            return false;
        has_name = has_name || looks_like_gpu_name(at);
    }
    return has_name;
}
