/* cuwhy says what failed, and why, for the status codes of every NVIDIA library.
 *
 * This header is the reference for C11 and C++11; cuwhy.hpp adds exceptions. It includes no NVIDIA
 * header, and may stand before or after them. Every function is safe on any thread, keeps errno,
 * and uses no heap unless it says so. A report needs at most 16 KB of stack, and is not for signal
 * handlers. Names that end in an underscore are private. */
#ifndef CUWHY_H
#define CUWHY_H

/* NVRTC has no standard headers and no host code. It sees only the checks for device code. */
#ifndef __CUDACC_RTC__
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#ifndef __GNUC__
#include <string.h>
#endif

/* A program's macros, such as `#define N 1024`, must not reach the names here, so they are put
 * aside until the end. That helps neither where a check is expanded, nor under NVRTC, which lacks
 * the pragma. So there even a parameter has a name such as cuwhy_status_. */
#include "cuwhy_hide_macros.h"
#endif

#define CUWHY_VERSION "1.3.0"

/* The format of generated files that this runtime reads. */
#define CUWHY_FORMAT 1

#include "cuwhy_compiler.h"
#include "cuwhy_copy.h"
#include "cuwhy_dispatch.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Checks ----
 * Each takes a call of any library, picks the table from its type, and evaluates it exactly once.
 * Where the call is the last parameter it may hold bare commas. */

/* Whether the call failed. If so, fills the cuwhy_failure that `failure` points to, and prints
 * nothing. A warning fills it too, but is no failure. Host code only. */
#define CUWHY_FAILED(failure, ...) CUWHY_FAILED_(failure, #__VA_ARGS__, __VA_ARGS__)

/* Yields the status. On failure, reports and stops the program; device code prints and traps. */
#define CUWHY_CHECK(...) CUWHY_CHECK_(#__VA_ARGS__, __VA_ARGS__)

/* Yields the status. On failure, reports and goes on. Silent while the process exits. */
#define CUWHY_WARN(...) CUWHY_WARN_(#__VA_ARGS__, __VA_ARGS__)

/* CUWHY_CHECK as a statement, with printf arguments that are evaluated only for a report.
 * Host code only. */
#define CUWHY_CHECK_MSG(call, ...) CUWHY_CHECK_MSG_(CUWHY_UNIQUE_, #call, call, __VA_ARGS__)

/* For a project's own macro: `#define GPU_CHECK(call) CUWHY_CHECK_WITH(handler, #call, call)`.
 * Yields the status. On failure, prints nothing and calls the cuwhy_handler, which may log, exit,
 * throw or return. In C++ that may be any callable, and may change the failure. A warning is no
 * failure. Device code prints and traps. Declare a handler noreturn if it is, so that the compiler
 * knows that the call has succeeded afterwards. */
#define CUWHY_CHECK_WITH(handler, text, ...) \
    CUWHY_HANDLE_(handler, text, __FILE__, __LINE__, CUWHY_FUNCTION_, __VA_ARGS__)

/* The same, for a function that is given its caller's place. The strings may be NULL. */
#define CUWHY_CHECK_AT(handler, status, text, file, line, function) \
    CUWHY_HANDLE_(handler, text, file, line, function, status)

/* As CUWHY_CHECK. Under NDEBUG the call still runs, unchecked; only a CUWHY_LAUNCH is then checked
 * as by CUWHY_WARN, since it takes its error out of the runtime. */
#ifdef NDEBUG
#define CUWHY_DEBUG_CHECK(...) CUWHY_IGNORE_(CUWHY_TEXT_((__VA_ARGS__)), __VA_ARGS__)
#else
#define CUWHY_DEBUG_CHECK(...) CUWHY_CHECK_(#__VA_ARGS__, __VA_ARGS__)
#endif

/* Turns a launch into a status for any check: CUWHY_CHECK(CUWHY_LAUNCH(kernel<<<1, 32>>>(x))).
 * It always launches. If an unchecked earlier error was waiting, yields that, and the report says
 * so. Should the context die later, the report lists the thread's last such launches. */
#define CUWHY_LAUNCH(...) CUWHY_LAUNCH_(#__VA_ARGS__, __VA_ARGS__)

/* The library of a status's type, as a constant such as CUWHY_CUBLAS. Evaluates nothing. */
#define CUWHY_LIBRARY(...) CUWHY_LIBRARY_(__VA_ARGS__)

/* ---- Look-ups ----
 * They take any two numbers, need no toolkit, driver or GPU, and return static text, never NULL. */

typedef enum cuwhy_status_kind {
    CUWHY_KIND_SUCCESS,
    CUWHY_KIND_WARNING,  /* the work was done; no check fails */
    CUWHY_KIND_PENDING,  /* the work is not done yet */
    CUWHY_KIND_SHUTDOWN, /* the process is exiting */
    CUWHY_KIND_ERROR,    /* this call failed; also every code that the tables lack */
    CUWHY_KIND_STICKY    /* the context is dead: every later call fails too */
} cuwhy_status_kind;

#ifndef __CUDACC_RTC__

/* The enumerator's name, or "unknown". */
CUWHY_API_ const char *cuwhy_name(int library, int code);
/* What went wrong, in one line. */
CUWHY_API_ const char *cuwhy_description(int library, int code);
/* What to do about it, or "". */
CUWHY_API_ const char *cuwhy_hint(int library, int code);
CUWHY_API_ cuwhy_status_kind cuwhy_kind(int library, int code);
/* The library's name for people, such as "cuBLAS", or "unknown library". */
CUWHY_API_ const char *cuwhy_title(int library);

/* ---- Failures ---- */

/* A plain, copyable record of one failure. Its texts are empty where there is nothing to say, hold
 * no control character but newlines, and end in "[...]" where they were cut. */
typedef struct cuwhy_failure {
    int library;
    int code;
    cuwhy_status_kind kind; /* sticky whenever the context is dead, whoever reports it */
    int line;
    const char *call; /* these three are not copied, and are never NULL */
    const char *file;
    const char *function;
    int context_code;   /* the CUDA status that killed the context, or 0 */
    char name[64];      /* the loaded library's name for a code that the tables lack */
    char device[96];    /* the thread's current device */
    char launch[320];   /* the thread's last launches, if the context is dead */
    char cause[1024];   /* what the driver and the libraries said, a fact a line */
    char message[1024]; /* from cuwhy_add_message */
    char log[2048];     /* from cuwhy_add_log */
} cuwhy_failure;

/* For CUWHY_CHECK_WITH. cuwhy_report and cuwhy_fail are handlers too. */
typedef void cuwhy_handler(const cuwhy_failure *failure);

/* CUWHY_FAILED for plain integers, wrappers and other languages. Call it on the thread that made
 * the call, before any other CUDA call. The strings may be NULL, and must outlive the failure.
 * A runtime failure is cleared from the last-error slot. Success touches nothing. */
CUWHY_API_ int cuwhy_failed(cuwhy_failure *failure, int library, int code, const char *call,
                            const char *file, int line, const char *function);

/* Adds a line of the caller's own text. */
CUWHY_API_ void cuwhy_add_message(cuwhy_failure *failure, const char *format, ...)
    CUWHY_PRINTF_(2, 3);
CUWHY_API_ void cuwhy_vadd_message(cuwhy_failure *failure, const char *format, va_list arguments)
    CUWHY_PRINTF_(2, 0);

/* Adds the log of the NVRTC, nvJitLink, NVVM or PTX compiler handle whose call failed. A long log
 * keeps its first errors. Does nothing for other libraries or NULL. May allocate. */
CUWHY_API_ void cuwhy_add_log(cuwhy_failure *failure, void *handle);

/* Writes the report, with no final newline, as snprintf does: it returns the full length, and
 * `buffer` may be NULL if `size` is 0. Of NVIDIA's functions it calls only the one that gives the
 * library's own message for the code, such as cudaGetErrorString. */
CUWHY_API_ int cuwhy_format(const cuwhy_failure *failure, char *buffer, size_t size);

/* Hands the failure to the reporter, which by default prints it to stderr in one write. */
CUWHY_API_ void cuwhy_report(const cuwhy_failure *failure);

/* Flushes stdout if no other thread holds it, reports, calls the fatal hook, and aborts. */
CUWHY_API_ CUWHY_NORETURN_ void cuwhy_fail(const cuwhy_failure *failure);

/* ---- Hooks ----
 * Each executable or shared object has its own. No lock is held while one runs, so it may throw,
 * longjmp, or use checks. NULL restores the default. */

typedef void cuwhy_hook(const cuwhy_failure *failure, void *user);

/* Replaces the printing. */
CUWHY_API_ void cuwhy_set_reporter(cuwhy_hook *hook, void *user);
/* Replaces the stopping, with exit or MPI_Abort for example. If it returns, the program aborts. */
CUWHY_API_ void cuwhy_set_fatal(cuwhy_hook *hook, void *user);

/* ---- Devices ---- */

/* Prints the versions of the driver and the runtime and the figures of each device, or why there
 * is none, and returns the number of devices. Loads the driver, but creates no context. */
CUWHY_API_ int cuwhy_print_devices(FILE *stream);

#endif

#ifdef __cplusplus
}
#endif

#include "cuwhy_inline.h"

#ifndef __CUDACC_RTC__
#include "cuwhy_restore_macros.h"
#endif

#endif
