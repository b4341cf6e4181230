#!/bin/sh
# Times a look-up beside an empty program, and --log beside grep looking for the names alone.
set -eu
cuwhy=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# grep is fastest in this locale.
export LC_ALL=C

# compare LABEL RUNS COMMAND BASELINE. The two take turns, RUNS at a time, so that a change in the
# machine's load falls on both. Output goes to a pipe, since grep stops at its first match when it
# writes to /dev/null. Both exit 1 on a log without failures.
compare() {
    for turn in $(seq 9); do
        hyperfine --shell=none --output=pipe --ignore-failure --runs "$2" \
            --export-json "turn-$turn.json" "$3" "$4" >hyperfine.txt 2>&1 ||
            { cat hyperfine.txt; exit 1; }
    done
    jq -rs '[(0, 1) as $i | [.[].results[$i].times[]] | sort | .[length / 2 | floor] * 1000] | @tsv' \
        turn-*.json |
        awk -v label="$1" '{ printf "%-44s %9.2f ms %9.2f ms %6.2fx\n", label, $1, $2, $1 / $2 }'
}

heading() {
    printf '\n%-44s %12s %12s\n' "$1" cuwhy "$2"
}

# write_log MEGABYTES LINE...: the lines in turn, with changing numbers for each %d.
write_log() {
    awk 'BEGIN {
        for (size = 0; size < ARGV[1] * 1e6; size += length(line) + 1)
            print line = sprintf(ARGV[2 + n++ % (ARGC - 2)], n, n * 7919 % 10007, n % 8)
    }' "$@"
}

echo 'int main(void) { return 0; }' | ${CC:-cc} -O2 -x c - -o empty
heading 'Look-up (medians)' empty
for query in 700 'cublas 13' CUFFT_INVALID_SIZE; do
    compare "cuwhy $query" 50 "'$cuwhy' $query" ./empty
done

"$cuwhy" --list --json | jq -r .name >names
write_log 100 \
    '2031-04-05 06:07:08 INFO trainer: step %d, loss 0.%d, learning rate 3e-4, shard %d' \
    '[rank0] saved checkpoint /data/runs/large/model-%d.pt in 1.%d seconds (%d files)' \
    'loader: read %d samples from the cache, %d waiting, worker %d is idle' >ordinary
write_log 100 \
    '2031-04-05 06:07:08 INFO step %d: CUDA memory in use %d MiB on cuda:%d' \
    'node1:%d:%d [%d] NCCL INFO Channel 02 via P2P, cudaDev 3, CUDA driver 13000' \
    'trace: cudaMemcpyAsync of %d bytes took %d us on stream %d' >mentions
write_log 100 \
    'epoch %d: validation error 0.%d with CUDA device %d, no invalid samples' \
    'trace %d: cudaMemcpyAsync(dst, src, %d, kind, stream%d) returned 0' >near-misses
write_log 100 \
    'step %d, job %d [rank%d]: RuntimeError: CUDA error: an illegal memory access was encountered' \
    'step %d, job %d [rank%d]: gemm.cu:310: cuBLAS error 13 while running the forward pass' \
    'step %d, job %d [rank%d]: no algorithm for this convolution: CUDNN_STATUS_NOT_SUPPORTED' >failures
write_log 100 \
    '2031-04-05 06:07:08 ERROR tile %d: the GPU solver failed after %d steps on worker %d' \
    '2031-04-05 06:07:08 job %d, task %d: no usable GPUs were detected on node %d' >guesses
# A number within a word makes each line a new one.
sed 's/tile /tile_/; s/job /job_/' guesses >new-guesses
write_log 100 \
    '{"log":"step %d: \"loss\" is 0.%d on cuda:%d\n","stream":"stdout","time":"2031-04-05T06:07:08Z"}' \
    '{"log":"\u001b[32mINFO\u001b[0m saved model-%d.pt in 1.%d seconds (%d files)\n","stream":"stderr"}' >json
tr '\n' ' ' <mentions >one-line

heading '--log on 100 MB (medians)' 'grep -ciF'
for log in ordinary mentions near-misses failures guesses new-guesses json one-line; do
    compare "$log" 1 "'$cuwhy' --log $log" "grep -ciFf names $log"
done

mkdir job
for rank in $(seq 0 999); do
    { head -n 1300 ordinary; echo "[rank$rank]: ncclRemoteError"; } >"job/$rank.out"
done
compare '1,000 files of a job' 1 "sh -c \"'$cuwhy' --log job/*\"" "sh -c 'grep -ciFf names job/*'"

head -c 10000000 mentions >tenth
heading 'Growth (medians)' 'on a tenth'
compare 'mentions' 1 "'$cuwhy' --log mentions" "'$cuwhy' --log tenth"
