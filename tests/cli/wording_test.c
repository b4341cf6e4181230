/* cuwhy --log on failures that only a wording matches. */
#include "suite.h"

#define GUESSES "--json | jq -r '\"\\(.name) \\(.guess)\"' | paste -sd ' '"

static const struct {
    const char *line;
    const char *name; /* NULL if nothing is to be found */
} lines[] = {
    {"solver: no usable GPUs were detected", "SETUP_NO_GPU"},
    {"SOLVER: NO USABLE GPUS WERE DETECTED", "SETUP_NO_GPU"},
    {"we couldn't locate an NVIDIA card", "SETUP_NO_GPU"},
    {"this solver wasn't built with CUDA", "BUILT_WITHOUT_CUDA"},
    {"MeshGPUPool: unable to reserve 9 GiB", "POOL_OUT_OF_MEMORY"},
    {"ImportError: No module named 'acme.gpu_ops'", "SETUP_GPU_PACKAGE_MISSING"},
    {"ValueError: weights must be a CUDA array", "ARRAY_IS_ON_THE_GPU"},
    {"mesh.cu:31: void f(): Assertion `n > 0' failed.", "GPU_CODE_CHECK_FAILED"},
    {"May 12 07:00:01 n1 acme[4]: no usable GPUs were detected", "SETUP_NO_GPU"},
    /* A cause wins over words that only pass a failure on. */
    {"CUDA error: the solver could not reserve its tables", "POOL_OUT_OF_MEMORY"},
    {"CUDA error in the solver", "GPU_STATUS_IS_ELSEWHERE"},
    {"the GPU solver failed", "GPU_FAILURE_IN_OTHER_WORDS"},
    {"acme.SolverException: the GPU gave up", "GPU_FAILURE_IN_OTHER_WORDS"},
    {"in nvcuda64.dll Exception code 0xc0000005", "CRASH_IN_NVIDIA_LIBRARY"},
    /* A gap has a width, and a narrow one stays in its clause. */
    {"no a b c GPUs detected", "SETUP_NO_GPU"},
    {"no a b c d GPUs detected", NULL},
    {"no change, 4 GPUs detected", NULL},
    /* Nothing failed. */
    {"GPU tests: 12 passed, 0 failed", NULL},
    {"CUDA finished with no error", NULL},
    {"send your error trace to the CUDA team", NULL},
    {"the CUDA error handler is installed", NULL},
    {"GPU result: max error 3", NULL},
    {"GPU error: 0", NULL},
    {"[       OK ] CudaTest.ThrowsError (0 ms)", NULL},
    {"gpu_worker: last_exception: None", NULL},
    {"Critical temperature for GPU 0: 95 C", NULL},
    {"{ gpu: 1, error: null }", NULL},
    {"CUDA error 2.5e-7", NULL},
    {"if no GPU is found, the CPU is used", NULL},
    {"a large batch may run out of GPU memory here", NULL},
    {"    raise Stop(\"no usable GPUs were detected\")", NULL},
    {"WARNING: the GPU clock query failed", NULL},
    {"E dnn.cc:9] Unable to register cuDNN factory: it is there already", NULL},
    /* The name is a host's, a folder's or a setting's, or is part of another word. */
    {"Jan  2 07:00:01 gpu sshd[12]: user not found", NULL},
    {"Jan  2 07:00:01 cuda-box cron[12]: backup failed", NULL},
    {"mount failed on gpu01", NULL},
    {"mount failed on gpu-node3", NULL},
    {"srun: error: nvidia-dgx: task 3: Exited with exit code 1", NULL},
    {"error: cannot read /data/cuda/input.txt", NULL},
    {"login failed with partition=gpu", NULL},
    {"error: the barracuda got away", NULL},
    /* It is another GPU. */
    {"Vulkan: no usable GPUs were detected", NULL},
    {"amdgpu: GPU reset failed", NULL},
};

START_TEST(reads_a_line_by_its_wording)
{
    write_file("log", lines[_i].line);
    const char *name = lines[_i].name;
    ck_assert_str_eq(run(CUWHY "--log log " GUESSES).out,
                     name ? keep(g_strconcat(name, " true\n", NULL)) : "\n");
}
END_TEST

#define VAGUE "the GPU solver failed\n"
#define LOOSE_CAUSE "no usable GPUs were detected\n"
#define STATUS "cuFFT error 2\n"

static const struct {
    const char *log;
    const char *found;
} rivals[] = {
    {VAGUE STATUS, "CUFFT_ALLOC_FAILED null\n"},
    {STATUS VAGUE, "CUFFT_ALLOC_FAILED null\n"},
    {LOOSE_CAUSE STATUS, "CUFFT_ALLOC_FAILED null\n"},
    {VAGUE LOOSE_CAUSE, "SETUP_NO_GPU true\n"},
    {"ncclSystemError\n" LOOSE_CAUSE, "ncclSystemError null SETUP_NO_GPU true\n"},
    {"Error at heap.cu:9\ninvalid argument\n", "cudaErrorInvalidValue null\n"},
    {VAGUE "open config: invalid argument\n", "GPU_FAILURE_IN_OTHER_WORDS true\n"},
    {LOOSE_CAUSE "out of memory\n", "SETUP_NO_GPU true\n"},
    {VAGUE "step 2\ninvalid argument\n", "GPU_FAILURE_IN_OTHER_WORDS true\n"},
    {LOOSE_CAUSE "No CUDA GPUs are available\n", "SETUP_NO_GPU null\n"},
};

START_TEST(a_guess_gives_way_to_a_firmer_failure)
{
    write_file("log", rivals[_i].log);
    ck_assert_str_eq(run_ok(CUWHY "--log log " GUESSES).out, rivals[_i].found);
}
END_TEST

START_TEST(a_guess_in_another_file_is_shown_but_is_no_root)
{
    write_file("rank0", "ncclRemoteError\n");
    write_file("rank1", LOOSE_CAUSE);
    const char *text = run_ok(CUWHY "--log rank0 rank1").out;
    ck_assert(g_str_has_prefix(text, "Set-up SETUP_NO_GPU"));
    assert_has(text, "guess:");
    assert_lacks(text, "root:");
}
END_TEST

/* The later lines of each log differ from the first only in their numbers. */
static const struct {
    const char *log;
    const char *count;
} repeats[] = {
    {"step 1: the GPU solver failed\nstep 20: the GPU solver failed\n", "2\n"},
    {"GPU tests: 3 failed\nGPU tests: 0 failed\nGPU tests: 5 failed\n", "2\n"},
    {"GPU error: 0\nGPU error: 7\nGPU error: 0\n", "1\n"},
};

START_TEST(a_line_that_is_like_a_recent_one_is_judged_as_if_alone)
{
    write_file("log", repeats[_i].log);
    ck_assert_str_eq(run_ok(CUWHY "--log log --json | jq .count").out, repeats[_i].count);
}
END_TEST

void add_wording_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "wordings");
    tcase_add_loop_test(tests, reads_a_line_by_its_wording, 0, G_N_ELEMENTS(lines));
    tcase_add_loop_test(tests, a_guess_gives_way_to_a_firmer_failure, 0, G_N_ELEMENTS(rivals));
    tcase_add_test(tests, a_guess_in_another_file_is_shown_but_is_no_root);
    tcase_add_loop_test(tests, a_line_that_is_like_a_recent_one_is_judged_as_if_alone, 0,
                        G_N_ELEMENTS(repeats));
}
