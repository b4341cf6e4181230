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
  SANITIZER_FOUND_RACE:
    description: threads use the same shared memory with no barrier between them
    hint: Put __syncthreads or __syncwarp between the write and the read that the report names.
    patterns: ["Race reported between"]
  SANITIZER_FOUND_UNSET_MEMORY:
    description: a kernel read GPU memory that nothing had written
    hint: Fill or copy the whole buffer first. cudaMalloc does not clear it.
    patterns: ["Uninitialized __global__ memory read"]
  PROFILER_FAILED:
    description: NVIDIA's profiler measured nothing, or does not support this GPU
    hint: >-
      nvprof ends at compute capability 7.5: use Nsight Systems or Nsight Compute, in a release as
      new as the driver. Check that the program runs alone, and pass --target-processes all if a
      child process launches the kernels.
    patterns:
      - "No kernels were profiled"
      - "nvprof is not supported on devices with compute capability"
      - "Profiling is not supported on device"
      - "Unable to profile application"
