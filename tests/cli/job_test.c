/* cuwhy --log on the logs of a whole job. */
#include "suite.h"

#include <stdlib.h>

#define NO_MEMORY "torch.OutOfMemoryError: CUDA out of memory. GPU 1 has a total capacity of 8 GiB"
#define CRASH "RuntimeError: CUDA error: an illegal memory access was encountered"
#define PEER_LOST "ncclRemoteError: a peer is gone"
#define PEER_CLOSED "socketProgress: Connection closed by remote peer n5<4711>"
#define TIMEOUT "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=BROADCAST)"
#define SURVIVED "Could not load dynamic library 'libcupti.so.12'"

#define ROOTS "| jq -r 'select(.root) | \"\\(.name) \\(.ranks)\"' "

/* Writes job.0.out to job.63.out. Each has a line of progress and then `others`, but that of rank
 * 41 has `own` instead. */
static void write_job(const char *own, const char *others)
{
    for (int rank = 0; rank < 64; rank++)
        write_file(keep(g_strdup_printf("job.%d.out", rank)),
                   keep(g_strdup_printf("step 1\n%s\n", rank == 41 ? own : others)));
}

static const struct {
    const char *line;
    const char *headline;
} roots[] = {
    {NO_MEMORY, "CUDA runtime 2 cudaErrorMemoryAllocation"},
    {CRASH, "CUDA runtime 700 cudaErrorIllegalAddress"},
    {"NCCL WARN Error while creating shared memory segment", "NCCL warning NCCL_NO_SHARED_MEMORY"},
};

START_TEST(the_root_comes_first_and_its_followers_are_one_entry)
{
    write_job(roots[_i].line, PEER_CLOSED "\nncclSystemError\n" PEER_LOST "\n" PEER_LOST);
    const char *text = run_ok(CUWHY "--log job.*.out").out;
    ck_assert_msg(g_str_has_prefix(text, roots[_i].headline), "%s", text);
    assert_has(text, "seen:     once, in job.41.out on line 2 (rank 41)\n");
    assert_has(text, "root:     the likely root: the other ranks only lost a peer\n");
    ck_assert_str_eq(
        run_ok(CUWHY "--log job.*.out | sed '1,/^$/d; s/RemoteError: .*/RemoteError/'").out,
        "NCCL 6 ncclRemoteError\n"
        "  seen:     in 63 files (ranks 0-40, 42-63), first in job.0.out on line 2\n"
        "  with:     NCCL_PEER_CLOSED_CONNECTION, ncclSystemError\n");
    ck_assert_str_eq(run_ok(CUWHY "--log --json job.*.out | jq -c '[.root, .follows]' | uniq").out,
                     "[true,null]\n[null,true]\n");
}
END_TEST

/* How launchers mark the lines of rank $r. */
static const char *const prefixes[] = {
    "[rank$r]: ",
    " $r: ",
    "[1,$r]<stderr>:",
    "[$r] ",
    "[default0]:[rank$r]: ",
    "0: [rank$r]: ",
    "2031-04-05T06:07:08Z [rank$r]: ",
};

START_TEST(ranks_may_share_a_file)
{
    run_ok("for r in 0 1 2 3; do echo \"%s\"'" PEER_LOST "'; done | sed '3s/ncclR.*/" CRASH
           "/' >log",
           prefixes[_i]);
    const char *text = run_ok(CUWHY "--log log").out;
    ck_assert(g_str_has_prefix(text, "CUDA runtime 700"));
    assert_has(text, "once, on line 3 (rank 2)");
    assert_has(text, "3 times, first on line 1 (ranks 0-1, 3)");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json " ROOTS).out, "cudaErrorIllegalAddress [2]\n");
}
END_TEST

static const struct {
    const char *log;
    const char *root;
} verdicts[] = {
    /* No evidence. */
    {"[rank0]: " PEER_LOST "\n[rank1]: " PEER_LOST, ""},
    {"[rank0]: " NO_MEMORY "\n[rank1]: cuBLAS error 15", ""},
    {"[rank0]: cuFFT error 8\n[rank1]: cuBLAS error 15\n[rank2]: " PEER_LOST, ""},
    {"[rank0]: ncclSystemError\n[rank1]: ncclSystemError\n[rank2]: " PEER_LOST, ""},
    {"[rank0]: " PEER_LOST "\n[rank0]: " CRASH "\n[rank1]: " PEER_LOST, ""},
    /* What the victims had too, or any rank may have printed, did not end the job. */
    {"[rank0]: " SURVIVED "\n[rank1]: " SURVIVED "\n[rank1]: " PEER_LOST, ""},
    {"[rank0]: " NO_MEMORY "\n[rank1]: " NO_MEMORY "\n[rank1]: " PEER_LOST, ""},
    {SURVIVED "\n[rank0]: " PEER_LOST "\n[rank1]: " PEER_LOST, ""},
    {SURVIVED "\n" PEER_LOST, ""},
    {"[rank0]: " SURVIVED "\n[rank0]: " NO_MEMORY "\n[rank1]: " SURVIVED "\n[rank1]: " PEER_LOST,
     "cudaErrorMemoryAllocation [0]\n"},
    {"[rank1]: ncclUnhandledCudaError\n[rank1]: Cuda failure 'out of memory'\n[rank0]: " TIMEOUT,
     "cudaErrorMemoryAllocation [1]\n"},
    {"[rank1]: " CRASH "\n[rank1]: " TIMEOUT "\n[rank0]: " TIMEOUT,
     "cudaErrorIllegalAddress [1]\n"},
    {"[rank1]: " CRASH "\n[rank2]: " CRASH "\n[rank0]: " PEER_LOST,
     "cudaErrorIllegalAddress [1,2]\n"},
    {NO_MEMORY "\n" PEER_LOST, "cudaErrorMemoryAllocation null\n"},
    /* One rank's crash does not make another's calls fail. */
    {"[rank0]: " CRASH "\n[rank1]: cuBLAS error 15", ""},
    {"[rank0]: " CRASH "\n[rank0]: cuBLAS error 15", "cudaErrorIllegalAddress [0]\n"},
};

START_TEST(a_root_needs_evidence)
{
    write_file("log", verdicts[_i].log);
    ck_assert_str_eq(run_ok(CUWHY "--log log --json " ROOTS).out, verdicts[_i].root);
}
END_TEST

START_TEST(a_timeout_names_the_ranks_that_did_not_report_it)
{
    write_file("log", "[rank3]: loading\n[Rank 2] " TIMEOUT "\n[E Nccl.cpp:8] [Rank 0] " TIMEOUT);
    const char *text = run_ok(CUWHY "--log log").out;
    assert_has(text, "COLLECTIVE_TIMED_OUT");
    assert_has(text, "(ranks 0, 2)");
    assert_has(text, "silent:   ranks 1, 3 did not report it");
    assert_lacks(text, "root:");

    run_ok("echo 'n1:5:9 [0] NCCL INFO comm 0x1 rank 0 nranks 6 cudaDev 0' >>log");
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | jq -c '[.ranks, .silent_ranks]'").out,
                     "[[0,2],[1,3,4,5]]\n");

    write_job("step 2", TIMEOUT);
    assert_has(run_ok(CUWHY "--log job.*.out").out, "silent:   rank 41 did not report it");
    assert_has(run_ok("mv job.41.out a; mv job.7.out b; " CUWHY "--log a b").out,
               "silent:   a did not report it");
}
END_TEST

static const struct {
    const char *files;
    const char *line;
    const char *ranks;
} namings[] = {
    {"job.0.out job.1.out job.1.err", CRASH, "[0] [1] [1]"},
    {"rank_7.log rank12.log", CRASH, "[7] [12]"},
    {"slurm-4711.out slurm-4712.out", CRASH, "null null"},
    {"node_rank3.log", CRASH, "null"},
    {"node0.log node1.log", "[rank9]: step 1\n" CRASH, "[9] [9]"},
    {"ctest.log", "12: " CRASH, "null"},
};

START_TEST(only_a_rank_is_called_one)
{
    write_file("text", namings[_i].line);
    const char *ranks = run_ok("set -- %s; for f; do cp text $f; done; " CUWHY
                               "--log --json \"$@\" | jq -c .ranks | paste -sd ' '",
                               namings[_i].files)
                            .out;
    ck_assert_str_eq(g_strchomp((char *)ranks), namings[_i].ranks);
}
END_TEST

static const struct {
    const char *log;
    const char *where;
} places[] = {
    {"NVRM: Xid (PCI:0000:3b:00): 79, pid=1\nNVRM: Xid (PCI:0000:af:00): 79, pid=1",
     "GPU 0000:3b:00, GPU 0000:af:00"},
    {"Jan  2 07:00:01 gpu01 kernel: NVRM: Xid (PCI:0000:3b:00): 79\n"
     "2031-01-12T07:00:01+01:00 gpu02 kernel: [8.5] NVRM: Xid (PCI:0000:3b:00): 79",
     "GPU 0000:3b:00 on gpu01, GPU 0000:3b:00 on gpu02"},
    {"NVRM: GPU 0000:81:00.0: RmInitAdapter failed!", "GPU 0000:81:00"},
    {"node-7:5:9 [3] enqueue.cc:1 NCCL WARN Cuda failure 'out of memory'", "GPU 3 on node-7"},
    {"[2031-04-05 06:07:08] n7:5:9 [3] a.cc:1 NCCL WARN Cuda failure 'out of memory'",
     "GPU 3 on n7"},
    {"node7: [rank9]: " NO_MEMORY, "GPU 1 on node7"},
    {"a.cu:3: f() failed: CUDA error 2 cudaErrorMemoryAllocation: too much (\"out of memory\")\n"
     "  hint:   Use less.\n  where:  device 5 (Some GPU), rank 3 on node7",
     "GPU 5 on node7"},
};

START_TEST(hosts_and_gpus_are_named)
{
    write_file("log", places[_i].log);
    assert_has(run_ok(CUWHY "--log log").out,
               keep(g_strdup_printf("  where:    %s\n", places[_i].where)));
    const char *json =
        run_ok(CUWHY "--log log --json | jq -j '[.where[] | \"GPU \\(.gpu)\" +"
                     " (if .host then \" on \\(.host)\" else \"\" end)] | join(\", \")'")
            .out;
    ck_assert_str_eq(json, places[_i].where);
}
END_TEST

START_TEST(a_ranks_own_log_gives_its_host)
{
    write_job("n5:7:7 [1] NCCL INFO comm 0x1 rank 41 nranks 64 cudaDev 1\n" NO_MEMORY, PEER_LOST);
    assert_has(run_ok(CUWHY "--log job.*.out").out, "(rank 41)\n  where:    GPU 1 on n5\n");
}
END_TEST

START_TEST(without_a_root_the_rank_that_lost_no_peer_is_named)
{
    write_job("step 2", PEER_LOST);
    const char *text = run_ok(CUWHY "--log job.*.out").out;
    assert_has(text, "silent:   rank 41 did not report it");
    assert_lacks(text, "root:");
}
END_TEST

START_TEST(a_killed_rank_is_named_though_some_others_only_time_out)
{
    write_job("step 2", PEER_LOST);
    write_file("job.7.out", TIMEOUT);
    const char *text = run_ok(CUWHY "--log job.*.out").out;
    assert_has(text, "silent:   rank 41 reported neither this nor the timeout");
    assert_lacks(text, "root:");
}
END_TEST

START_TEST(a_layer_adds_messages_and_prefixes)
{
    write_file("mine/notes/torch_log.yaml",
               "codes: {OUR_SHARD_IS_BAD: {description: a shard is cut short, hint: Fetch it.,"
               " patterns: ['shard # ends early']}}");
    write_file("mine/notes/ours.yaml",
               "{command_only: true, rank_patterns: ['worker-%>'], setup_patterns: [no card here],"
               " codes: {OUR_PEER_LEFT: {role: follows, patterns: [the ring broke]}}}");
    run_ok("make -s -j2 -C \"$ROOT\" BUILD=\"$PWD/b\" CFLAGS=-O0 LOCAL=\"$PWD/mine\" tables &&"
           " make -s -j2 -C \"$ROOT\" BUILD=\"$PWD/b\" CFLAGS=-O0 LOCAL=\"$PWD/mine\" "
           "\"$PWD/b/cuwhy\"");
    write_file("log", "worker-0> the ring broke\nworker-1> shard 7 ends early\n");
    ck_assert_str_eq(run_ok("b/cuwhy --log log --json " ROOTS).out, "OUR_SHARD_IS_BAD [1]\n");
    assert_has(run_ok("b/cuwhy --search shard short").out, "OUR_SHARD_IS_BAD");
    assert_has(run_ok("b/cuwhy 'no card here'").out, "SETUP_FAULT");
    run_ok(
        "! grep -q 'OUR_\\|TORCH_' mine/generated/cuwhy_tables.h mine/generated/cuwhy_libraries.h");
}
END_TEST

/* The peak memory, in KB, when cuwhy has read so many logs and waits for a last one. */
static long peak_memory_for(int count)
{
    outcome result =
        run_ok("rm -f pipe; mkfifo pipe; " CUWHY "--log $(seq -f r%%g.log %d) pipe >out &"
               " exec 3>pipe; awk '/VmHWM/ { print $2 }' /proc/$!/status; exec 3>&-; wait $!",
               count);
    return strtol(result.out, NULL, 10);
}

START_TEST(a_thousand_files_take_little_memory)
{
    for (int rank = 1; rank <= 1000; rank++)
        write_file(keep(g_strdup_printf("r%d.log", rank)), "step 1\n" PEER_LOST "\n");
    const long few = peak_memory_for(2);
    ck_assert_int_gt(few, 0);
    /* A sanitizer keeps about 4 KB of its own for each file that was opened. */
    const char *sanitizers = g_getenv("SANITIZE_FLAGS");
    const long allowance = sanitizers && *sanitizers ? 10000 : 1500;
    ck_assert_int_lt(peak_memory_for(1000), few + allowance);
    assert_has(run_ok("cat out").out, "in 1000 files");
}
END_TEST

static const struct {
    const char *name;
    int status;
} interrupts[] = {{"INT", 130}, {"TERM", 143}};

/* The writer stays, as tail -f would if the signal reached only cuwhy. */
START_TEST(an_interrupt_still_prints_the_root_and_the_counts)
{
    outcome result =
        run("mkfifo pipe; : >out; env --default-signal=INT " CUWHY "--log <pipe >out & exec 3>pipe;"
            " echo '[rank1]: " NO_MEMORY "' >&3; until grep -q seen out; do sleep 0.05; done;"
            " printf '[rank1]: %%s\\n[rank0]: %%s\\n' '" NO_MEMORY "' '" PEER_LOST "' >&3;"
            " until grep -q Remote out; do sleep 0.05; done; kill -%s $!; wait $!",
            interrupts[_i].name);
    ck_assert_int_eq(result.status, interrupts[_i].status);
    const char *text = run_ok("cat out").out;
    assert_has(text, "2 times, first on line 1 (rank 1)");
    assert_has(text, "the likely root");
}
END_TEST

void add_job_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "jobs");
    tcase_add_loop_test(tests, the_root_comes_first_and_its_followers_are_one_entry, 0,
                        G_N_ELEMENTS(roots));
    tcase_add_loop_test(tests, ranks_may_share_a_file, 0, G_N_ELEMENTS(prefixes));
    tcase_add_loop_test(tests, a_root_needs_evidence, 0, G_N_ELEMENTS(verdicts));
    tcase_add_test(tests, a_timeout_names_the_ranks_that_did_not_report_it);
    tcase_add_loop_test(tests, only_a_rank_is_called_one, 0, G_N_ELEMENTS(namings));
    tcase_add_loop_test(tests, hosts_and_gpus_are_named, 0, G_N_ELEMENTS(places));
    tcase_add_test(tests, a_ranks_own_log_gives_its_host);
    tcase_add_test(tests, without_a_root_the_rank_that_lost_no_peer_is_named);
    tcase_add_test(tests, a_killed_rank_is_named_though_some_others_only_time_out);
    tcase_add_test(tests, a_layer_adds_messages_and_prefixes);
    tcase_add_test(tests, a_thousand_files_take_little_memory);
    tcase_add_loop_test(tests, an_interrupt_still_prints_the_root_and_the_counts, 0,
                        G_N_ELEMENTS(interrupts));
}
