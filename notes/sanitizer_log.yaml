# What compute-sanitizer and cuda-memcheck find, and why a profiler measured nothing.
format: 1
title: NVIDIA tool
number: 72
command_only: true
codes:
  SANITIZER_FOUND_BAD_ACCESS:
    description: a kernel read or wrote memory that is not its own, or at a misaligned address
    hint: >-
      The lines below give the kernel, the thread and the nearest allocation. Build with -lineinfo
      to get the source line, and check its index against the array's size.
    patterns:
      - "Invalid __global__ read of size"
      - "Invalid __global__ write of size"
      - "Invalid __global__ atomic of size"
      - "Invalid __shared__ read of size"
      - "Invalid __shared__ write of size"
      - "Invalid __local__ read of size"
      - "Invalid __local__ write of size"
      - "Misaligned shared or local address"
      - "Invalid __shared__ atomic of size"
  SANITIZER_FOUND_RACE:
    description: threads use the same shared memory with no barrier between them
    hint: Put __syncthreads or __syncwarp between the write and the read that the report names.
    patterns: ["Race reported between", "hazard detected at __shared__"]
  SANITIZER_FOUND_UNSET_MEMORY:
    description: a kernel or a copy read GPU memory that nothing had written
    hint: Fill or copy the whole buffer first. cudaMalloc does not clear it.
    patterns:
      - "Uninitialized __global__ memory read"
      - "Uninitialized access at * by cudaMemcpy source"
  PROFILER_FAILED:
    description: NVIDIA's profiler failed, recorded no kernels or does not support this GPU
    hint: >-
      nvprof ends at compute capability 7.5: use Nsight Systems or Nsight Compute, in a release as
      new as the driver. Check that the program runs alone, and pass --target-processes all if a
      child process launches the kernels.
    patterns:
      - "No kernels were profiled"
      - "nvprof is not supported on devices with compute capability"
      - "Profiling is not supported on device"
      - "Unable to profile application"
      - "Failed to prepare kernel for profiling"
      - "does not contain CUDA kernel data"
      - "Nsight Compute failed to connect to the CUDA driver"
  SANITIZER_FOUND_BAD_BARRIER:
    description: a kernel uses a barrier wrongly, as when only some of its threads reach it
    hint: >-
      Every thread of the block must reach the same __syncthreads, and the mask of __syncwarp must
      name the threads that call it. Build with -lineinfo to get the source line.
    patterns: ["Barrier error detected. "]
  SANITIZER_SAW_NO_CUDA_CALL:
    description: the program ended before compute-sanitizer saw any CUDA call
    hint: >-
      Check that it runs alone and reaches its GPU code. Pass --target-processes all if a child
      process uses the GPU, and use a compute-sanitizer as new as the toolkit that built the
      program.
    patterns: ["terminated before first instrumented API call"]
  PROFILER_RESOURCE_UNAVAILABLE:
    description: >-
      Nsight Compute could not get a driver resource that it needs, such as the performance counters
    hint: >-
      Only one tool can read the counters at a time. Stop other profilers, and pause DCGM with dcgmi
      profile --pause.
    patterns: ["Profiling failed because a driver resource was unavailable"]
