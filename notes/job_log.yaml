# What the frameworks say when a job of several processes fails, and how a line shows which process
# wrote it.
format: 1
title: Job
number: 62
command_only: true
# PyTorch, vLLM and Megatron.
rank_patterns: ["[rank%]", "*[rank%]", "*Rank %]", "*VllmWorker rank=% pid", "[RANK %]"]
# srun --label, Open MPI's --tag-output and MPICH's -prepend-rank.
label_patterns: ["%: ", "[#,%]<std", "[%] "]
host_patterns:
  # NCCL writes host:pid:thread [device].
  - "%:#:# [#] NCCL "
  - "%:#:# [#] * NCCL WARN "
  - "* %:#:# [#] NCCL "
  - "* %:#:# [#] * NCCL WARN "
  # syslog and the journal.
  - "& # #:#:# % kernel: "
  - "&  # #:#:# % kernel: "
  - "& # #:#:# % &[#]: "
  - "&  # #:#:# % &[#]: "
  - "#-#-#:& % kernel: "
  - "#-#-#:& % &[#]: "
  # pdsh, which DeepSpeed uses.
  - "%: [rank#]"
gpu_patterns:
  - "*:# [%] NCCL "
  - "*:# [%] * NCCL WARN "
  - "*Xid (PCI:%)"
  - "*NVRM: GPU %.#: "
  - "*GPU % has a total capac"
  - "*(GPU %; "
size_patterns: ["nranks # cudaDev", "world_size=#", "WORLD_SIZE=#"]
codes:
  COLLECTIVE_TIMED_OUT:
    role: waits
    description: a collective waited for other ranks past its time limit
    hint: >-
      Look first at the ranks that did not report it: one may have died, be stuck in slow work such
      as loading data or saving, or have skipped the call. If every rank reported it, check that all
      make the same calls with the same sizes, then the network (NCCL_DEBUG=INFO). A longer timeout
      helps only a rank that is slow.
    patterns:
      - "Watchdog caught collective operation timeout"
      - "WorkNCCL(*timed out in blocking wait"
  WATCHDOG_STUCK:
    role: waits
    description: PyTorch's watchdog for collectives stopped responding
    hint: >-
      It is usually blocked in a CUDA or NCCL call, behind a kernel or a collective that never ends.
      Find the rank that is stuck, with py-spy dump or cuwhy-run. Raise
      TORCH_NCCL_HEARTBEAT_TIMEOUT_SEC only if the work is merely slow.
    patterns: ["watchdog got stuck for", "Heartbeat monitor timed out! Process will be terminated"]
  COMMUNICATOR_SETUP_TIMED_OUT:
    role: follows
    description: a rank could not get NCCL's start-up data from the rank that makes it
    hint: >-
      That rank, usually 0, failed or never reached its first collective: read its log. Otherwise
      check that MASTER_ADDR and MASTER_PORT can be reached from every node.
    patterns:
      - "retrieving ncclUniqueId from"
      - "This may indicate a possible application crash on rank #"
  COMMUNICATOR_ABORTED:
    role: follows
    description: the NCCL communicator was shut down after an earlier failure or timeout
    hint: >-
      This is only a consequence. Look for the first failure or timeout in the logs of all ranks.
    patterns: ["NCCL communicator was aborted", "Some NCCL operations have failed or timed out"]
  PEER_SIGNALLED_FAILURE:
    role: follows
    description: another rank reported a failure or a timeout, so this one stops too
    hint: >-
      This is only a consequence. Look for the first failure or timeout in the logs of all ranks.
    patterns:
      - "Observed flight recorder dump signal from another rank"
      - "Received a dump signal*from *rank # and"
      - "Received a global dump signal from rank"
      - "Received a global timeout from another rank"
  COLLECTIVES_DO_NOT_MATCH:
    description: the ranks made different collective calls
    hint: >-
      Every rank must make the same collectives in the same order, with the same shapes. Look for a
      branch that only some ranks take, or for batches that differ in number.
    patterns: ["Detected mismatch between collectives on ranks"]
