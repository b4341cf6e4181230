format: 1
title: NCCL
number: 10
header: nccl.h
version: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH]
ignore: [ncclNumResults]
call_prefixes: [nccl]
shared_object: nccl
name_function: ncclGetErrorString
description_function: ncclGetErrorString
calls:
  startup: [ncclCommInit*]
last_message_function: ncclGetLastError
# Not its trace, "NCCL INFO init.cc:9 -> 3": healthy runs log that too, as when they probe a network.
patterns: ["NCCL Error at *:# value #", "NCCL INFO * - Revoke COMPLETE, result #"]
codes:
  ncclSuccess:
    description: the call succeeded
  ncclUnhandledCudaError:
    description: a CUDA call that NCCL made failed
    hint: >-
      Set NCCL_DEBUG=WARN to see the CUDA error behind this one. Full GPU memory or an earlier
      kernel's fault is common.
    causes: [startup, wraps_cuda, driver]
    keywords: [unhandled cuda error!]
    role: wraps
  ncclSystemError:
    description: a socket, shared memory or other system call failed
    hint: >-
      Set NCCL_DEBUG=WARN to see the error behind this one. In a container, raise --shm-size (and
      from NCCL 2.24, try NCCL_CUMEM_HOST_ENABLE=0). Across nodes, check NCCL_SOCKET_IFNAME, and for
      InfiniBand, ulimit -l.
    keywords: [unhandled system error]
    role: wraps
  ncclInternalError:
    description: one of NCCL's own checks failed
    hint: >-
      Set NCCL_DEBUG=WARN to see which, and check that all ranks use the same NCCL version and
      settings.
    keywords: [internal error, report ... NCCL developers!]
    role: wraps
  ncclInvalidArgument:
    description: a pointer, rank, count or type is not allowed
    hint: Set NCCL_DEBUG=WARN to see which argument NCCL refused.
    keywords: [invalid argument, invalid argument ... NCCL_DEBUG!]
  ncclInvalidUsage:
    description: the calls or the set-up break one of NCCL's rules
    hint: >-
      Often two ranks share one GPU, or ncclGroupStart and ncclGroupEnd do not pair up. Set
      NCCL_DEBUG=WARN to see which rule.
    keywords: [invalid usage, invalid usage ... NCCL_DEBUG!, invalid usage NCCL version!]
    role: wraps
  ncclRemoteError:
    description: another rank went away, or the link to it broke
    hint: >-
      Find the rank that failed first in the other ranks' logs. Call ncclCommAbort before making a
      new communicator.
    keywords: [remote process exited ... network!]
    role: follows
  ncclInProgress:
    kind: pending
    description: the non-blocking operation has not finished yet
    hint: >-
      Poll ncclCommGetAsyncError until the state is no longer ncclInProgress, before using the
      communicator again.
    keywords: [NCCL operation ... progress!]
  ncclTimeout:
    description: a wait ran past its time limit
    hint: Check that every rank is alive and makes the same calls in the same order.
    role: waits
