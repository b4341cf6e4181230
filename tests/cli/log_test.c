/* cuwhy --log. */
#include "suite.h"

#include <stdlib.h>

#define SUMMARY "jq -r '\"\\(.name) \\(.value) line \\(.line) count \\(.count)\"' "

/* Each row of lines.tsv has the names to be found, or "-", and a line. */
START_TEST(reads_each_line_rightly)
{
    g_auto(GStrv) rows =
        g_strsplit(run_ok("cat \"$ROOT/tests/cli/fixtures/lines.tsv\"").out, "\n", 0);
    g_autoptr(GString) wrong = g_string_new("");
    ck_assert_uint_gt(g_strv_length(rows), 100);
    for (char **row = rows; **row; row++) {
        char *line = strchr(*row, '\t');
        *line++ = '\0';
        write_file("log", line);
        outcome result = run(CUWHY "--log log --json | cut -d '\"' -f 8 | paste -sd ' '");
        const char *found = *g_strchomp((char *)result.out) ? result.out : "-";
        if (strcmp(found, *row) != 0)
            g_string_append_printf(wrong, "\n%s, not %s, in: %s", found, *row, line);
    }
    ck_assert_msg(wrong->len == 0, "%.3500s", wrong->str);
}
END_TEST

START_TEST(finds_every_failing_name_and_no_other)
{
    run_ok("jq -r '.libraries[].codes[] | \"\\(.kind) \\(.name)\"' " CATALOG "| sort -u >all &&"
           " grep -E '^(success|warning) ' all | cut -d ' ' -f 2 >harmless &&"
           " grep -Ev '^(success|warning) ' all | cut -d ' ' -f 2 >failing &&"
           " while read -r name; do echo \"got $name\" | " CUWHY "--log --json; done <failing |"
           " jq -r .name | diff failing -");
    ck_assert_int_eq(run(CUWHY "--log harmless").status, 1);
}
END_TEST

START_TEST(explains_each_status_once)
{
    write_file("my log", "start\n"
                         "cuFFT error 2\n"
                         "CUDA error 700 cudaErrorIllegalAddress cudaErrorIllegalAddress\n"
                         "CUDA error: an illegal memory access was encountered\n"
                         "\n"
                         "CUDA error 700");
    ck_assert_str_eq(run_ok(CUWHY "--log 'my log' --json | " SUMMARY).out,
                     "CUFFT_ALLOC_FAILED 2 line 2 count 1\n"
                     "cudaErrorIllegalAddress 700 line 3 count 3\n");
    const char *text = run_ok(CUWHY "--log 'my log'").out;
    assert_has(text, "once, on line 2");
    assert_has(text, "3 times, first on line 3");
    assert_has(text, "hint:");
    ck_assert_str_eq(run_ok(CUWHY "--log - <'my log'").out, text);
}
END_TEST

START_TEST(a_report_may_span_lines)
{
    write_file("log",
               "CUDA error: cudaMemcpy(host, dev, n, kind) gave:\r\n\r\n  invalid argument\r\n"
               "sync before the dot product failed: misaligned address\n"
               "CUBLAS ERROR (code = 15) at dot.c:40\n");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | " SUMMARY).out,
                     "cudaErrorMisalignedAddress 716 line 4 count 1\n"
                     "cudaErrorInvalidValue 1 line 3 count 1\n"
                     "CUBLAS_STATUS_NOT_SUPPORTED 15 line 5 count 1\n");
}
END_TEST

#define ROOTS "jq -r 'select(.root) | .name' "

START_TEST(the_first_sticky_error_is_the_root_of_those_after_it)
{
    write_file("log",
               "cuFFT error 2\nCUDA error 716\ncuBLAS error 15\nCUDA error 700\ncuFFT error 6");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | " ROOTS).out, "cudaErrorMisalignedAddress\n");
    ck_assert_str_eq(
        run_ok(CUWHY "--log log | grep -B 2 'likely root' | head -n 1 | cut -d: -f1").out,
        "CUDA runtime 716 cudaErrorMisalignedAddress\n");

    write_file("log", "cuBLAS error 15\nCUDA error 716\nCUDA error 716\n");
    assert_lacks(run_ok(CUWHY "--log log").out, "root");

    /* From a pipe, the entry is out before anything follows it. */
    assert_has(run_ok(": >out; { echo 'CUDA error 716'; until grep -q 716 out; do sleep 0.1; done;"
                      " echo 'cuFFT error 6'; } | timeout 60 " CUWHY "--log >out && cat out")
                   .out,
               "once, on line 1\n  root:     the likely root");
}
END_TEST

START_TEST(a_number_of_two_libraries_is_called_a_guess)
{
    write_file("log", "CUDA error 13 in cublasSgemm\n");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | jq -r 'select(.guess) | .library'").out,
                     "cublas\n");
    assert_has(run_ok(CUWHY "--log log").out, "guess:");
    assert_lacks(run_ok("echo 'cuBLAS error 13' >>log && " CUWHY "--log log").out, "guess:");
}
END_TEST

START_TEST(takes_several_files)
{
    write_file("rank 0", "WARNING: CUDA error at sum.c\n");
    write_file("rank 1", "Error code: 2\nNCCL error 6\n");
    write_file("rank\"\377", "\nCUDA error 700\nNCCL error 6\nNCCL error 6");
    ck_assert_str_eq(
        run_ok("echo 'cuFFT error 2' | " CUWHY "--log rank* - --json | iconv -f UTF-8 |"
               " jq -r '\"\\(.file) \\(.value) \\(.line) \\(.count) \\(.root)\"' | LC_ALL=C sort")
            .out,
        "rank 1 6 2 1 null\nrank\"\303\277 6 3 2 null\nrank\"\303\277 700 2 1 true\nstdin 2 1 1 "
        "null\n");
    const char *text = run_ok(CUWHY "--log 'rank 1' rank?\377").out;
    assert_has(text, "once, in rank\"\\xff on line 2\n");
    assert_has(text, "in 2 files, first in rank 1 on line 2\n");
    assert_has(text, "files:    rank 1, rank\"\\xff\n");

    outcome with_missing = run(CUWHY "--log missing 'rank 1'");
    ck_assert_int_eq(with_missing.status, 2);
    assert_has(with_missing.err, "cannot open missing");
    assert_has(with_missing.out, "ncclRemoteError");
    ck_assert_int_eq(run(CUWHY "--log 'rank 0' 'rank 0'").status, 1);
}
END_TEST

static const struct {
    const char *line;
    bool is_fault;
} set_ups[] = {
    {"./a: error while loading shared libraries: libcudart.so.12: cannot open shared object file",
     true},
    {"ImportError: /env/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4", true},
    {"Could not load library libcudnn_ops_infer.so.8", true},
    {"\tlibcublasLt.so.12 => not found", true},
    {"Cannot load libnvidia-encode.so.1", true},
    {"Could not load dynamic library 'cudart64_110.dll'", true},
    {"Error loading \"C:\\env\\nvrtc64_120_0.dll\" or one of its dependencies.", true},
    {"daemon: could not select device driver \"\" with capabilities: [[gpu]].", true},
    {"daemon: unknown or invalid runtime name: nvidia.", true},
    {"stderr: nvidia-container-cli: initialization error: load library failed", true},
    {"setting up CDI devices: unresolvable CDI devices nvidia.com/gpu=all", true},
    {"error executing hook `/usr/bin/nvidia-container-runtime-hook`", true},
    {"NVRM: API mismatch: the client has the version 550.1", true},
    {"RuntimeError: No CUDA GPUs are available", true},
    {"./a: error while loading shared libraries: libssl.so.3: cannot open shared object file",
     false},
    {"NCCL INFO NET/Plugin: libnccl-net.so: cannot open shared object file", false},
    {"libcudaq.so: undefined symbol: run", false},
    {"libamdhip64.so: cannot open shared object file", false},
    {"opened libcuda.so.1", false},
    {"could not select device driver \"fpga\" with capabilities: [[compute]]", false},
};

START_TEST(a_missing_gpu_or_library_points_to_the_doctor)
{
    write_file("log", set_ups[_i].line);
    outcome text = run(CUWHY "--log log");
    ck_assert_int_eq(text.status, set_ups[_i].is_fault ? 0 : 1);
    if (set_ups[_i].is_fault) {
        assert_has(text.out, "cuwhy --doctor");
        assert_has(run_ok(CUWHY "-- \"$(cat log)\"").out, "cuwhy --doctor");
    }
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | jq -c '[.library, .value]' | uniq").out,
                     set_ups[_i].is_fault ? "[\"setup_log\",null]\n" : "");
}
END_TEST

START_TEST(a_renumbered_name_takes_the_number_beside_it)
{
    write_file("log", "cuDNN error 3 CUDNN_STATUS_BAD_PARAM\nCUDNN_STATUS_BAD_PARAM\n");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | " SUMMARY).out,
                     "CUDNN_STATUS_BAD_PARAM 3 line 1 count 1\n"
                     "CUDNN_STATUS_BAD_PARAM 2000 line 2 count 1\n");
}
END_TEST

static const char *const host_names[] = {"gpu01", "gpu", "GPU-A", "myGpuBox", "cuda_host"};

START_TEST(the_host_in_a_system_log_is_no_sign_of_a_gpu)
{
    run_ok("for time in 'Jan  2 07:00:01' 'Jan 12 07:00:01' 2031-01-12T07:00:01+01:00; do"
           " for tag in 'dockerd[12]' kernel; do"
           " echo \"$time %s $tag: mount failed: invalid argument\"; done; done >log",
           host_names[_i]);
    ck_assert_str_eq(run(CUWHY "--log log").out, "");
    assert_has(run_ok("sed s/mount/gpuFree/ log | " CUWHY "--log").out, "6 times");
}
END_TEST

/* Only a bar more than the diagnostic has marks echoed source. */
START_TEST(a_prefix_with_a_bar_hides_nothing)
{
    write_file("log", "app-1 | a.cu:3:5: warning: unused variable\n"
                      "app-1 |     3 | int cudaErrorAssert;\n"
                      "app-1 |       |     ^\n"
                      "app-1 | cuFFT error 2\n");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | " SUMMARY).out,
                     "CUFFT_ALLOC_FAILED 2 line 4 count 1\n");
}
END_TEST

/* pip indents all that a build prints, so only a deeper indent belongs to the warning. */
START_TEST(a_warning_of_cmake_gives_nothing_and_its_error_does)
{
    write_file("log", "  CMake Warning (dev) in CMakeLists.txt:\n"
                      "    A policy is not set.\n\n"
                      "    CUDA_ARCHITECTURES is empty for target \"a\".\n"
                      "  CMake Error in CMakeLists.txt:\n"
                      "    CUDA_ARCHITECTURES is empty for target \"b\".\n");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | " SUMMARY).out,
                     "BUILD_NO_ARCHITECTURE null line 6 count 1\n");
    ck_assert_str_eq(run_ok("sed 's/^/#8 1.23 /' log | " CUWHY "--log --json | " SUMMARY).out,
                     "BUILD_NO_ARCHITECTURE null line 6 count 1\n");

    write_file("log", "CMake Warning:\n  Not used: FOO\n\n\n  cuFFT error 2\n");
    assert_has(run_ok(CUWHY "--log log").out, "CUFFT_ALLOC_FAILED");
}
END_TEST

START_TEST(a_harmless_line_hides_no_name_and_no_other_line)
{
    write_file("log",
               "backend 'rocm': NOT_FOUND: Could not find registered platform: CUDA error 1\n"
               "  cuFFT error 2\n"
               "Unable to register cuFFT factory, then CUFFT_ALLOC_FAILED\n");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | " SUMMARY).out,
                     "CUFFT_ALLOC_FAILED 2 line 2 count 2\n");
}
END_TEST

START_TEST(an_old_number_is_called_one)
{
    write_file("log", "Check failed: error == cudaSuccess (77 vs. 0)\n");
    const char *text = run_ok(CUWHY "--log log").out;
    ck_assert(
        g_str_has_prefix(text, "Today's CUDA runtime has no status 77. Releases before 10.1"));
    assert_has(text, "700 cudaErrorIllegalAddress");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | jq -c '[.value, .old_value]'").out,
                     "[700,77]\n");
}
END_TEST

START_TEST(an_event_that_the_tables_lack_is_given_by_number)
{
    write_file("log", "NVRM: Xid (PCI:0000:3b:00): 186, pid=1\nNVRM: Xid (PCI:0000:3b:00): 186\n"
                      "NVRM: Xid (PCI:0000:3b:00): 187\n"
                      "nvidia-nvswitch0: SXid (PCI:0000:05:00.0): 23001, Fatal, Link 2\n");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | jq -c '[.library, .value, .count]'").out,
                     "[\"xid\",186,2]\n[\"xid\",187,1]\n[\"sxid\",23001,1]\n");
    const char *text = run_ok(CUWHY "--log log").out;
    assert_has(text, "Xid 186: ");
    assert_has(text, "Xid catalog");
}
END_TEST

START_TEST(pytorch_out_of_memory_leads_with_the_batch)
{
    assert_has(run_ok(CUWHY "'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate'").out,
               "hint:     Use less at once, such as a smaller batch, and see in nvidia-smi who");
}
END_TEST

START_TEST(a_pipe_or_a_file_needs_no_option)
{
    write_file("log", "CUDA error 700\n");
    const char *text = run_ok(CUWHY "--log log").out;
    ck_assert_str_eq(run_ok("cat log | " CUWHY).out, text);
    ck_assert_str_eq(run_ok(CUWHY "<log").out, text);
}
END_TEST

START_TEST(every_pattern_finds_its_code)
{
    run_ok("\"$BUILD_DIR/test-messages\" patterns");
}
END_TEST

START_TEST(an_empty_log_has_nothing)
{
    outcome result = run(CUWHY "--log </dev/null");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "");
    assert_has(result.err, "found no GPU failure that it knows in stdin");
}
END_TEST

/* The writer goes on only after it has seen the first status explained. */
static const char *read_from_waiting_writer(const char *meanwhile, const char *options)
{
    return run_ok(": >out; { echo 'cuFFT error 2'; until grep -q ALLOC_FAILED out; do %s; done;"
                  " echo 'cuFFT error 2'; } | timeout 60 " CUWHY "--log %s >out && cat out",
                  meanwhile, options)
        .out;
}

START_TEST(a_pipe_is_explained_before_it_ends)
{
    const char *text = read_from_waiting_writer("sleep 0.1; echo", "");
    assert_has(text, "once so far, on line 1");
    assert_has(text, "2 times, first on line 1");

    read_from_waiting_writer("yes step | head -n 1000000; echo", "--json");
    ck_assert_str_eq(run_ok(SUMMARY "out").out, "CUFFT_ALLOC_FAILED 2 line 1 count 1\n"
                                                "CUFFT_ALLOC_FAILED 2 line 1 count 2\n");
}
END_TEST

/* A prefix adds a rank or a host, and those decide the root and the order. */
#define WITHOUT_ORIGINS "| jq -c 'del(.ranks, .silent_ranks, .where, .root, .follows)' | sort "

/* Filters that make a clean log into one as people have it. */
static const char *const messes[] = {
    "sed 's/$/\\r/'",
    "sed '1s/^/\\xef\\xbb\\xbf/'",
    "sed 's/.*/\\x1b[1;31m&\\x1b[0m/'",
    "sed '/[\\#]/!s/[a-z]/\\x1b[01;31m\\x1b[K&\\x1b[m\\x1b(B/gI'",
    "sed 's|.*|\\x1b]8;;file:///a\\x1b\\\\&\\x1b]0;cuFFT error 3\\a|'",
    "sed 's/^/ 10%|#  | 1\\/10 cuFFT\\r 20%|## | 2\\/10 error 4\\r/'",
    "sed 's/^/[rank3]: /'",
    "sed 's/^/12: /'",
    "sed 's/^/[1,7]<stderr>:/'",
    "sed 's/^/2031-04-05T06:07:08.123Z node-2 job[700]: /'",
    "sed 's/^/\\xff\\xc3 /; s/$/\\xe2\\x82/'",
    "sed 's/^/\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x00/; s/$/\\x00/'",
    "sed 's/ /\\t/g'",
    "sed 's/ /\\xc2\\xa0/g'",
    "head -c -1",
    "iconv -t UTF-16",
    "iconv -t UTF-16BE",
    "iconv -t UTF-32",
    "sh -c 'head -n 99 clean; tail -n +100 clean | iconv -t UTF-16'",
};

START_TEST(a_messy_log_reads_as_a_clean_one)
{
    run_ok(SAMPLE_LOG "| tr -cd '\\n -~' | tac >clean && LC_ALL=C %s <clean >messy && ! cmp -s "
                      "clean messy && " CUWHY "--log clean --json " WITHOUT_ORIGINS
                      ">expected && " CUWHY "--log messy --json " WITHOUT_ORIGINS
                      "| diff expected -",
           messes[_i]);
}
END_TEST

START_TEST(a_long_line_is_read_throughout)
{
    /* The reports slide across the places where the line is cut into pieces. */
    g_autoptr(GString) log = g_string_new("");
    int lines = 0;
    for (int start = 7000; start < 8300; start += 3, lines += 2)
        g_string_append_printf(log, "%*s%*s\n%*s%*s\n", start, "CUDA error 101", 20000, "end",
                               start, "CUDA error (9): an illegal memory access was encountered",
                               9000, "end");
    write_file("log", log->str);
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | " SUMMARY).out,
                     keep(g_strdup_printf("cudaErrorIllegalAddress 700 line 2 count %d\n"
                                          "cudaErrorInvalidDevice 101 line 1 count %d\n",
                                          lines / 2, lines / 2)));
}
END_TEST

/* The peak memory, in KB, after cuwhy has read what a command prints. */
static long peak_memory(const char *writer)
{
    outcome result = run_ok("rm -f pipe; mkfifo pipe; " CUWHY "--log pipe >out & exec 3>pipe;"
                            " { %s; echo ' cuFFT error 2'; } >&3;"
                            " awk '/VmHWM/ { print $2 }' /proc/$!/status; exec 3>&-;"
                            " wait $! && grep -q CUFFT_ALLOC_FAILED out",
                            writer);
    return strtol(result.out, NULL, 10);
}

START_TEST(memory_does_not_grow)
{
    long small = peak_memory("yes 'CUDA error 700' | head -n 20000");
    ck_assert_int_gt(small, 0);
    ck_assert_int_lt(peak_memory("yes 'CUDA error 700' | head -n 1000000"), small + 2000);
    ck_assert_int_lt(peak_memory("head -c 30000000 /dev/zero | tr '\\0' x"), small + 2000);
}
END_TEST

static const struct {
    const char *filter;
    const char *cause;
} non_texts[] = {
    {"gzip", "gzip"},
    {"xz", "xz"},
    {"bzip2", "bzip2"},
    {"{ printf '\\050\\265\\057\\375'; cat; }", "zstd"},
    {"{ printf 'PK\\3\\4'; cat; }", "zip archive"},
    {"cat \"$BUILD_DIR/cuwhy\"", "a program"},
};

START_TEST(what_is_not_text_is_named)
{
    run_ok("echo 'got cudaErrorAssert' | %s >log", non_texts[_i].filter);
    const outcome results[] = {run(CUWHY "--log log"),
                               run("{ head -c 1; sleep 0.05; cat; } <log | " CUWHY "--log")};
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++) {
        ck_assert_int_eq(results[i].status, 2);
        assert_has(results[i].err, non_texts[_i].cause);
    }
}
END_TEST

START_TEST(nothing_of_the_log_is_printed)
{
    write_file("plain", "cudaErrorAssert\n");
    write_file("odd", "\033]0;title\a\"}\\ %n\377 cudaErrorAssert \033[2J\302\233\n");
    ck_assert_str_eq(run_ok(CUWHY "--log odd").out, run_ok(CUWHY "--log plain").out);
    ck_assert_str_eq(run_ok(CUWHY "--log odd --json").out, run_ok(CUWHY "--log plain --json").out);
}
END_TEST

START_TEST(knows_every_message_of_the_toolkit)
{
    run_ok("LD_LIBRARY_PATH=\"$TOOLKIT/lib64:$TOOLKIT/lib:$TOOLKIT/extras/CUPTI/lib64:"
           "$TOOLKIT/nvvm/lib64:$LD_LIBRARY_PATH\" \"$BUILD_DIR/test-messages\" toolkit");
}
END_TEST

void add_log_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "logs");
    tcase_add_test(tests, reads_each_line_rightly);
    tcase_add_test(tests, finds_every_failing_name_and_no_other);
    tcase_add_test(tests, explains_each_status_once);
    tcase_add_test(tests, a_report_may_span_lines);
    tcase_add_test(tests, the_first_sticky_error_is_the_root_of_those_after_it);
    tcase_add_test(tests, a_number_of_two_libraries_is_called_a_guess);
    tcase_add_test(tests, takes_several_files);
    tcase_add_loop_test(tests, a_missing_gpu_or_library_points_to_the_doctor, 0,
                        G_N_ELEMENTS(set_ups));
    tcase_add_test(tests, a_renumbered_name_takes_the_number_beside_it);
    tcase_add_loop_test(tests, the_host_in_a_system_log_is_no_sign_of_a_gpu, 0,
                        G_N_ELEMENTS(host_names));
    tcase_add_test(tests, a_prefix_with_a_bar_hides_nothing);
    tcase_add_test(tests, a_warning_of_cmake_gives_nothing_and_its_error_does);
    tcase_add_test(tests, a_harmless_line_hides_no_name_and_no_other_line);
    tcase_add_test(tests, an_old_number_is_called_one);
    tcase_add_test(tests, an_event_that_the_tables_lack_is_given_by_number);
    tcase_add_test(tests, pytorch_out_of_memory_leads_with_the_batch);
    tcase_add_test(tests, a_pipe_or_a_file_needs_no_option);
    tcase_add_test(tests, every_pattern_finds_its_code);
    tcase_add_test(tests, an_empty_log_has_nothing);
    tcase_add_test(tests, a_pipe_is_explained_before_it_ends);
    tcase_add_loop_test(tests, a_messy_log_reads_as_a_clean_one, 0, G_N_ELEMENTS(messes));
    tcase_add_test(tests, a_long_line_is_read_throughout);
    tcase_add_test(tests, memory_does_not_grow);
    tcase_add_loop_test(tests, what_is_not_text_is_named, 0, G_N_ELEMENTS(non_texts));
    tcase_add_test(tests, nothing_of_the_log_is_printed);
    if (have_toolkit("the libraries' own messages"))
        tcase_add_test(tests, knows_every_message_of_the_toolkit);
}
