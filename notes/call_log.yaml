# Failures of a program's own GPU code that it reports with no status, and the words that name a GPU.
format: 1
title: GPU code
number: 75
command_only: true
gpu_names: [
  ampere, awq, bitsandbytes, blackwell, cicc, cuarray, cubin, cublas, cublaslt, cublasmp, cucim,
  cuco, cuda, cudadrv, cudafe, cudagl, cudagraph, cudagraphs, cudamat, cudarc, cudart, cudatoolkit,
  cudev, cudf, cudla, cudnn, cudss, cuequivariance, cufft, cufftdx, cufile, cufinufft, cufio,
  cugraph, cumesh, cuml, cumm, cunn, cuobjdump, cuopt, cupti, cupy, cuquantum, curand, curesult,
  cusolver, cusparse, cusparselt, cuspatial, custatevec, cutensor, cutile, cutlass, cutorch, cuvid,
  cuvs, dcgm, deepep, deepgemm, exllama, exllamav2, fatbin, flash_attn, flashattention, flashinfer,
  gdrdrv, geforce, gptq, gpu, gpuarray, gpuassert, gpuinfo, gpus, gpustat, gsplat, hopper, hugectr,
  jcuda, libdevice, libnpp, minkowskiengine, modelopt, myelin, nccl, nixl, nsight, nsys, nvafx,
  nvapi, nvattest, nvbandwidth, nvbench, nvblox, nvcc, nvcodec, nvcomp, nvcuda, nvcuvid, nvdec,
  nvdecoder, nvdiffrast, nvdisasm, nvdla, nvds, nvdsinfer, nvenc, nvencc, nvfbc, nvfp4, nvfuser,
  nvgpu, nvidia, nvidiactl, nvimgcodec, nvinfer, nvjitlink, nvjpeg, nvlink, nvml, nvonnxparser,
  nvparsers, nvpmodel, nvprof, nvptx, nvrtc, nvshmem, nvswitch, nvtiff, nvtop, nvtx, nvvfx, nvvm,
  optix, polygraphy, ptx, ptxas, pycuda, pygpu, pynvml, pynvrtc, quadro, rapids, rmm,
  sageattention, sgl_kernel, skcuda, spconv, stdgpu, tcnn, tensorrt, tensorrtllm, tinycudann,
  tmpxft, trt, trtexec, trtllm, vgpu, vram, xformers]
# Other vendors, graphics, and the source files of Chromium's GPU process.
other_gpu_names: [
  amd, amdgpu, radeon, rocm, hip, hipify, rccl, musa, intel, i915, xpu, sycl, metal, mali, adreno,
  ascend, npu, vulkan, opengl, webgpu, wgpu, directx, d3d11, d3d12, egl, glx, drm,
  gpu_process_host, gpu_init, gpu_channel_manager, gpu_memory_buffer_support_x11]
# Healthy runs log these, or they name a GPU and tell of something else.
harmless_patterns:
  - "Unable to register cuDNN factory"
  - "Unable to register cuFFT factory"
  - "Unable to register cuBLAS factory"
  - "TF-TRT Warning: Could not find TensorRT"
  - "NCCL INFO NET/Plugin"
  - "NCCL INFO Plugin Path"
  - "NCCL INFO TUNER/Plugin"
  - "NCCL INFO PROFILER/Plugin"
  - "NCCL INFO ENV/Plugin"
  - "nvidia: module verification failed"
  - "Failed to allocate NVIDIA Error Handler"
  - "Local registry did not find"
  - "Not collecting DCP metrics"
  - "Error while dialing"
  - "Automatic GPU detection failed"
  - "cannot run on GPU because"
  - "invalid partition specified"
  - "got an unexpected keyword argument"
  - "this will likely reduce potential performance"
  - "srun: error: *: task"
  - "Unable to find chunk benchmarks for GPU"
  - "Failed to get GPU memory capacity from nvidia-smi. Falling back"
  - "No CUDA runtime is found, using CUDA_HOME"
  - "Failed to compute shorthash for libnvrtc"
  - "The caller indicates that this is not a failure"
  - "Tensorflow version (GPU"
  - "Flax version (CPU"
  - "No importer registered for op: *Attempting to import as plugin"
  - "CUDA lazy loading is not enabled"
  - "NCCL INFO RAS "
  - "O_CLOEXEC) = -1 ENOENT"
  - "OK ] "
  - "PASSED ["
  - "Accept failed Resource temporarily unavailable"
  - "Failed to load image Python extension"
  - "nvcc warning : "
  - "nvlink warning : "
  - "ptxas warning : "
  - "NCCL WARN Failed to open libibverbs.so"
  - "NCCL INFO Call to ibv_modify_qp failed with *, retrying"
  - "CUDA Error Prev: no error"
  - "not loaded; try `import cupy"
  - "VRAM Allocation failed (non OOM)"
  - "libcudart.so not found in any environmental path. Searching"
  - "Found GPU? NVIDIA GB10 which is of cuda capability 12.1"
codes:
  GPU_STATUS_IS_ELSEWHERE:
    role: wraps
    description: a call to CUDA or one of its libraries failed, and this line gives no known status
    hint: >-
      Look for the status just before this, in the whole log and in the other ranks'. If a kernel
      crashed, this may be a later call: run the program under cuwhy-run, which names the kernel and
      shows the errors that the driver logs.
    wordings:
      - "debugging consider passing CUDA_LAUNCH_BLOCKING"
      - "raised from c10_cuda_check_implementation"
      - "compile with TORCH_USE_CUDA_DSA"
      - "cuda|cudnn|cublas|cufft|curand|cusolver|cusparse|nccl call|status|runtime|api|driver ! - warning|warn|info|debug"
      - "! ~ cuda|cudnn|cublas|nccl call"
      - "CUDA kernel errors + asynchronously reported"
      - "cuda|cudnn|cublas error|failure - warning|warn|info|debug|compile|libraries"
      - "cuda|cudnn|cublas|cufft|curand|cusolver|cusparse|nccl ! - warning|warn|info|debug|cannot|could|compile|libraries"
    patterns: ["ERROR_CUDA ("]
  GPU_FAILURE_IN_OTHER_WORDS:
    role: wraps
    description: the program reports a failure that involves the GPU, and gives no known status
    hint: >-
      Read this line and those before it. `cuwhy --doctor` shows whether the driver and the
      libraries work. If they do, cuwhy-run shows the errors that the driver logs, and names a
      kernel that crashes.
    wordings:
      - "! ... @ - warning|warn|w|ww|info|ii|debug|note|ignore|ignored|unable|cannot|could"
      - "@ ~ ! - warning|warn|w|ww|info|ii|debug|note|ignore|ignored|unable|cannot|could"
      - "@ ... error|fatal - warning|warn|w|ww|info|ii|debug|note"
      - "error|fatal|runtimeerror|panicked + cu|cuh - warning|warn|w|info|debug|note|nvcc"
      - "error|fatal|runtimeerror|oserror|panicked ... @ - warning|warn|w|ww|info|ii|debug|note"
      - "throwing an instance of ... @"
      - "@ traceback most recent call"
      - "@ ~ unsuccessful|crashed|died - warning|warn|w|info|debug"
      - "runtimeerror|assertionerror|importerror|oserror + @ - warning|warn|userwarning|w|info|debug|except|tensor"
      - "fata|erro|panic ... @ - warning|warn|info|debug|note"
  KERNEL_DID_NOT_LAUNCH:
    role: wraps
    description: >-
      a GPU kernel could not be launched or did not finish, and this line does not say why
    hint: >-
      Usually the build has no code for this GPU, which `cuwhy --doctor FILE` shows, or an earlier
      kernel crashed, which cuwhy-run names. An empty input or too large a block also fails.
    patterns: ["RuntimeError: Could not execute kernel", "Failed during launch triton_"]
    wordings:
      - "kernel|kernels launch|launches|execution ~ !"
      - "!|not|t ~ launch|launching ~ kernel|kernels"
      - "!|not|t ~ execute|executing|run|running|launch ~ @ ~ kernel|kernels"
      - "@ ~ kernel|kernels ~ fail|failed|failure"
      - "! to launch + @ - checkpoint|container|process|server|browser"
  GPU_INPUT_IS_EMPTY:
    description: a GPU kernel was asked to work on no elements, or on a negative number of them
    hint: >-
      A batch or a tensor is empty, or its size has overflowed an int. Check the shapes that reach
      this step.
    patterns:
      - "Check failed: work_element_count > 0"
      - "CUDA kernel launch blocks must be positive, but got"
  CRASH_IN_NVIDIA_LIBRARY:
    description: the process crashed inside one of NVIDIA's libraries, or one that is built on them
    hint: >-
      The program may have passed a bad pointer, or used CUDA while it was exiting. Otherwise the
      library's parts, or the driver, are of mixed releases: `cuwhy --doctor` shows which would be
      loaded.
    patterns:
      - "segfault at * in libcuda.so"
      - "segfault at * in libcudart"
      - "segfault at * in libcudnn"
      - "segfault at * in libcublas"
      - "segfault at * in libnvidia-"
      - "segfault at * in libnccl"
      - "segfault at * in libnvinfer"
    wordings:
      - "faulting module name @"
      - "unhandled exception at ~ @"
      - "exception_access_violation|sigsegv|segfault ... @"
      - "@ dll exception code"
  GPU_GIVES_WRONG_RESULTS:
    description: a GPU gave wrong results, hung, or stopped in the middle of its work
    hint: >-
      Take back any overclock or undervolt, and check its cooling and power. `sudo dmesg | cuwhy`
      explains what the driver saw, and dcgmi diag tests the hardware.
    patterns:
      - "GPU #: FAULTY"
      - "errors: * (DIED!)"
      - "does not validate on CPU"
      - "GPU CRASH LIST"
      - "has a problem with GPU"
    wordings:
      - "gpu ... gave|gives incorrect|invalid|wrong result|results"
      - "gpu ~ hang|hangs|hung|crashed|unresponsive"
      - "gpu ~ not responding"
  GPU_DEVICE_DATA_MISSING:
    description: >-
      an OpenACC or OpenMP kernel needs data that was never put on the GPU, or only a part of it
    hint: >-
      Map the whole array in an enclosing data region. NVCOMPILER_ACC_NOTIFY=3 lists each transfer
      and launch.
    patterns:
      - "data in PRESENT clause was not found on device"
      - "variable in data clause is partially present on the device"
  GPU_KERNEL_PARAMETERS_TOO_LARGE:
    description: a kernel's arguments take more bytes than a launch can carry
    hint: >-
      Pass large structures by a pointer to device memory. The limit is 4 KB, or 32,764 bytes from
      CUDA 12.1 on Volta and later.
    patterns:
      - "Formal parameter space overflowed"
      - "Kernel parameter size larger than"
      - "uses too much parameter space"
  GPU_TRANSPORT_FAILED:
    role: wraps
    description: >-
      a transfer of GPU memory to a peer, a network or a disk could not be set up, or failed
    hint: >-
      Check that MPI, UCX or NVSHMEM was built with CUDA, that nvidia-peermem or gdrdrv is loaded,
      and that ibstat shows the ports up. The first of these lines says which step failed.
    patterns:
      - "UCX *no copy across memory types transport"
      - "GPU_SUPPORT_ENABLED is requested, but GTL library is not linked"
      - "nvshmem*: non-zero status: #"
      - "main_nvshmem*: non-zero status: #"
      - "nvshmemi_transport_init:#: *Unable to initialize any transports"
      - "unable to open GDR driver"
      - "nvidia_p2p_get_pages*failed"
      - "invoking nvidia_p2p_get_pages"
      - "DeepEP timeout check failed"
      - "NCCL WARN NET/OFI Request completed with error"
      - "NCCL WARN NET/OFI *ERROR: "
      - "NCCL WARN NET/OFI *failed: "
      - "DeepEP error: *timeout"
      - "nvshmem*: NULL value "
      - "UCX *transports 'cuda*are not available"
      - "UCX *failed to register address *(cuda)"
      - "NIXL_ERR_BACKEND"
      - "Mooncake memory registration failed"
      - "NVSHMEM API called before NVSHMEM initialization"
  PINNED_MEMORY_FAILED:
    description: the program could not get pinned host memory
    hint: >-
      Pinned memory cannot be swapped out, so it needs free RAM. Pin less, or turn pinning off in
      the program. WSL allows only a little of it.
    wordings: ["!|not ~ allocate|alloc|pin ... pinned memory"]
    patterns:
      - "failed to allocate *iB of pinned memory"
      - "Failed to CUDA host alloc"
      - "could not allocate pinned host memory"
  KERNEL_NEEDS_MORE_SHARED_MEMORY:
    description: a kernel needs more shared memory than a block can have on this GPU
    hint: >-
      Use smaller tiles or blocks, or fewer stages. Settings for an A100 or H100 are often too large
      for other GPUs. Freeing GPU memory does not help.
    wordings:
      - "shared memory ... exceeds|exceeded|insufficient + @|kernel + !"
      - "insufficient|enough|much shared memory + @|kernel + !"
    patterns: ["error: not enough shared memory (#)"]
  GPU_PACKAGE_OF_OTHER_RELEASE:
    description: >-
      a GPU package lacks a name that the program uses: it is of another release, or was not fully
      built
    hint: >-
      Install the release of it that the program asks for, in its build for CUDA, and remove any
      second copy from the environment.
    wordings:
      - "attributeerror ... @ ~ has no attribute"
      - "cannot import name ... @"
      - "attributeerror ~ module ... has no attribute @"
    patterns: ["module 'cv2.dnn' has no attribute 'DNN_BACKEND_CUDA'"]
  GPU_DOES_NOT_SUPPORT:
    description: the GPU, or the program's code for it, does not support what was asked for
    hint: >-
      The line says what. Choose another type, size or option, or run this step on the CPU. A newer
      release of the program, or a newer GPU, may have it.
    wordings:
      - "failed to dispatch data type + @"
      - "unsupported|notimplementederror + @ + ! - warning|warn|ww|info|debug"
      - "only ~ supported|supports|support|implemented + @ + ! - warning|warn|info|debug"
      - "supported only + @ + ! - warning|warn|info|debug"
      - "gpu|card ~ does|doesn not|t support"
      - "not|t supported|implemented on|by|for this|your|current|the ~ gpu|card"
      - "not|t ~ supported|implemented|support + @ + ! - warning|warn|info|debug|driver|container"
      - "unsupported gpu - warning|warn|info|debug"
    patterns:
      - "GPU compute capability #.# is not supported"
      - "Cannot use FA version # is not supported due to"
  GPU_CODE_REJECTS_INPUT:
    description: the program's GPU code refused an input or a setting
    hint: >-
      The line gives the condition. Check the shapes, types and layout of what is passed to it, and
      the options that choose this code. GPU kernels often need contiguous data, and sizes that are
      a multiple of 8 or more.
    wordings:
      - "multiple of + @ + ! - warning|warn|info|debug"
      - "divisible|contiguous + @ + ! - warning|warn|info|debug"
      - "too large|small|big|many + @ + ! - warning|warn|info|debug"
      - "shape|shapes|size|sizes|dimension|dimensions|dtype ~ mismatch + @ + ! - warning|warn|info"
      - "must|should ~ be|have|match|contain + @ + ! - warning|warn|info|debug|include|class"
      - "expected|expects ... got + @ + ! - warning|warn|info|debug|recompiling"
    patterns:
      - "preferableBackend != DNN_BACKEND_CUDA || IS_DNN_CUDA_TARGET"
      - "ValueError: Kernel launch configuration was not specified"
      - "Kokkos has been compiled *but no GPUs are requested"
  GPU_WORK_FALLS_TO_CPU:
    role: wraps
    description: the program could not use the GPU, and runs on the CPU instead
    hint: >-
      The lines before this one may say why. `cuwhy --doctor`, in the same environment, shows
      whether the driver and the libraries work.
    wordings:
      - "falling|fallback|switching|reverting|defaulting ~ to cpu + @ + !|not|no|unavailable - info|debug"
    patterns: ["No GPU being used. Careful"]
