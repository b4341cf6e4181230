format: 1
title: CUPTI
number: 15
header: cupti.h
ignore: [CUPTI_ERROR_FORCE_INT]
call_prefixes: [cupti]
shared_object: cupti
name_out_function: cuptiGetResultString
description_out_function: cuptiGetErrorMessage
calls:
  startup: [cuptiSubscribe, cuptiProfilerInitialize, cuptiEventGroupCreate]
codes:
  CUPTI_SUCCESS:
    description: the call succeeded
  CUPTI_ERROR_INVALID_PARAMETER:
    description: a pointer, size or option is unusable
    hint: >-
      Check for NULL. Zero any parameter struct, then set structSize from its _STRUCT_SIZE macro.
  CUPTI_ERROR_INVALID_DEVICE:
    description: the device argument names no GPU
    hint: Pass a CUdevice from cuDeviceGet, or an index below the count from cuDeviceGetCount.
    causes: [visibility]
    keywords: [device ... correspond ... valid]
  CUPTI_ERROR_INVALID_CONTEXT:
    description: the call has no live CUDA context to work on
    hint: Create one first, for example with cudaFree(0).
  CUPTI_ERROR_INVALID_EVENT_DOMAIN_ID:
    description: no event domain has this id
  CUPTI_ERROR_INVALID_EVENT_ID:
    description: no event has this id
  CUPTI_ERROR_INVALID_EVENT_NAME:
    description: this GPU has no event of that name
  CUPTI_ERROR_INVALID_OPERATION:
    description: the call is not allowed at this point
    hint: "Check the order of calls: configure, enable, start, stop, disable."
  CUPTI_ERROR_OUT_OF_MEMORY:
    description: CUPTI ran out of memory or buffer space
    hint: Collect fewer metrics or ranges, or read the results out more often.
    causes: [memory]
  CUPTI_ERROR_HARDWARE:
    description: the GPU's counters reported a fault
  CUPTI_ERROR_PARAMETER_SIZE_NOT_SUFFICIENT:
    description: the result does not fit in the caller's buffer
  CUPTI_ERROR_API_NOT_IMPLEMENTED:
    description: this CUPTI build has no code for the call
  CUPTI_ERROR_MAX_LIMIT_REACHED:
    description: a buffer has no more records, or a group is full
    hint: "From cuptiActivityGetNextRecord this is the normal end of the buffer: leave the loop."
  CUPTI_ERROR_NOT_READY:
    description: the object is not set up for this call
    hint: Add events to an event group before enabling it.
  CUPTI_ERROR_NOT_COMPATIBLE:
    description: the request conflicts with the present set-up
    hint: Collect conflicting events or activity kinds in separate passes.
  CUPTI_ERROR_NOT_INITIALIZED:
    description: CUPTI could not attach to the driver
    hint: >-
      Check that the driver is loaded and no older than this libcupti, and that no other profiler is
      attached.
    causes: [startup, wraps_cuda, driver]
  CUPTI_ERROR_INVALID_METRIC_ID:
    description: no metric has this id
  CUPTI_ERROR_INVALID_METRIC_NAME:
    description: this GPU has no metric of that name
    hint: ncu --query-metrics lists the names for current GPUs.
  CUPTI_ERROR_QUEUE_EMPTY:
    description: there is nothing to take from the queue
    hint: Match each cuptiActivityPopExternalCorrelationId with a push on the same thread.
  CUPTI_ERROR_INVALID_HANDLE:
    description: CUPTI does not recognize the handle
  CUPTI_ERROR_INVALID_STREAM:
    description: CUPTI does not recognize the stream
  CUPTI_ERROR_INVALID_KIND:
    description: the activity kind is unsupported, or a record is incomplete
  CUPTI_ERROR_INVALID_EVENT_VALUE:
    description: a counter that the metric needs overflowed
  CUPTI_ERROR_DISABLED:
    description: another profiler has switched CUPTI off
    hint: Run one profiling tool at a time.
  CUPTI_ERROR_INVALID_MODULE:
    description: CUPTI does not recognize the CUDA module
  CUPTI_ERROR_INVALID_METRIC_VALUE:
    description: the metric's result does not fit its type
  CUPTI_ERROR_HARDWARE_BUSY:
    description: another program holds the GPU's counters
    hint: Stop other profilers. If DCGM is running, use dcgmi profile --pause.
  CUPTI_ERROR_NOT_SUPPORTED:
    description: this GPU or platform lacks the feature
  CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED:
    description: this platform cannot trace managed memory
  CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_DEVICE:
    description: this GPU cannot trace managed memory
  CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_NON_P2P_DEVICES:
    description: tracing managed memory needs peer access between GPUs
    hint: Limit CUDA_VISIBLE_DEVICES to one GPU, or to peers.
  CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_WITH_MPS:
    description: managed memory could not be traced under MPS (obsolete)
  CUPTI_ERROR_CDP_TRACING_NOT_SUPPORTED:
    description: this GPU cannot trace kernels launched from kernels
  CUPTI_ERROR_VIRTUALIZED_DEVICE_NOT_SUPPORTED:
    description: this virtual GPU cannot be profiled
    hint: Use a physical or passed-through GPU.
  CUPTI_ERROR_CUDA_COMPILER_NOT_COMPATIBLE:
    kind: warning
    description: profiling goes on, but code from an old nvcc may skew it
    hint: Rebuild anything that was compiled before CUDA 9.
  CUPTI_ERROR_INSUFFICIENT_PRIVILEGES:
    description: this user may not read the GPU's counters
    hint: >-
      Run as root (in a container, with CAP_SYS_ADMIN), or have the nvidia module loaded with
      NVreg_RestrictProfilingToAdminUsers=0.
  CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED:
    description: the old event or metric API is already in use
    hint: Use only one of CUPTI's two profiling APIs in a process.
  CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE:
    description: an OpenACC function that CUPTI needs was not linked in
    hint: Link the OpenACC runtime as a shared library.
  CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED:
    description: this GPU or CUPTI release has dropped the old API
    hint: >-
      The event and metric APIs need a GPU older than Turing, and CUDA 12 or older. Move to
      cupti_range_profiler.h.
    causes: [capability]
  CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED:
    description: another tool already receives CUPTI's callbacks
    hint: Run outside nsys, ncu and cuda-gdb, and turn off any framework's own profiler.
  CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES:
    description: the host forbids this virtual machine to profile
    hint: Ask the host's administrator to enable profiling for this vGPU.
    keywords: [profiling ... virtualized ... hypervisor!]
  CUPTI_ERROR_CONFIDENTIAL_COMPUTING_NOT_SUPPORTED:
    description: the GPU's confidential mode blocks profilers
    hint: Profile on a GPU that has this mode off.
    keywords: [tracing ... allowed ... confidential computing!]
  CUPTI_ERROR_CMP_DEVICE_NOT_SUPPORTED:
    description: mining cards cannot be profiled
    keywords: [support ... Crypto Mining Processors!]
  CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED:
    description: this feature cannot profile a MIG instance
    hint: Use a whole GPU, with MIG off.
  CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED:
    description: GPUs linked by SLI cannot be profiled
    hint: Turn SLI off.
  CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED:
    description: this feature cannot profile a GPU from inside WSL
    hint: Profile on native Linux or Windows.
  CUPTI_ERROR_INVALID_CHIP_NAME:
    description: this CUPTI release does not know the chip
    hint: Take the name from cuptiDeviceGetChipName. A new GPU may need a newer CUPTI.
  CUPTI_ERROR_HES_TRACE_NOT_SUPPORTED_ON_MPS:
    description: hardware-based tracing does not work under MPS
    hint: Run without MPS, or leave out cuptiActivityEnableHWTrace.
  CUPTI_ERROR_UNKNOWN:
    description: CUPTI failed and gave no reason
    hint: Check that libcupti supports this GPU and driver, and that the user may read GPU counters.
