# The words of XLA, JAX and TensorFlow for failures that have no status.
format: 1
title: JAX and TensorFlow
number: 65
command_only: true
# JAX tries each backend in turn, so healthy runs on CUDA log this.
harmless_patterns: ["backend 'rocm': NOT_FOUND: Could not find registered platform"]
codes:
  XLA_OUT_OF_MEMORY:
    causes: [memory]
    description: >-
      XLA or TensorFlow could not allocate the memory that the computation needs on its device
    hint: >-
      Use a smaller batch, and see in nvidia-smi who else holds GPU memory. Each process takes most
      of it at its start, so to share a GPU set XLA_PYTHON_CLIENT_PREALLOCATE=false for JAX, or
      TF_FORCE_GPU_ALLOW_GROWTH=true.
    patterns:
      - "RESOURCE_EXHAUSTED: *Out of memory while trying to allocate"
      - "Resource exhausted: Out of memory while trying to allocate"
      - "RESOURCE_EXHAUSTED: Out of memory"
      - "RESOURCE_EXHAUSTED: Failed to allocate request for"
      - "Resource exhausted: Failed to allocate request for"
      - "OOM when allocating tensor*GPU"
      - "Allocator (GPU_*) ran out of memory trying to allocate *requested by op"
      - "Allocator (GPU_*) ran out of memory trying to allocate *Current allocation summary"
      - "Dst tensor is not initialized"
      - "when allocating tensor with shape[*allocator GPU_"
  XLA_CUDNN_CANNOT_START:
    description: cuDNN could not be started, or could not run
    hint: >-
      Either too little GPU memory is left, so set XLA_PYTHON_CLIENT_MEM_FRACTION=.7 or
      TF_FORCE_GPU_ALLOW_GROWTH=true, or the cuDNN that was loaded does not suit this build, which
      `cuwhy --doctor` shows.
    patterns:
      - "DNN library initialization failed"
      - "DNN library is not found"
      - "Failed to get convolution algorithm"
      - "Fail to find the dnn implementation"
      - "Failed to determine best cudnn convolution algorithm"
      - "cuDNN launch failure : input shape"
      - "Failed to call ThenRnnForward with model config"
      - "Failed to call ThenRnnBackward with model config"
      - "No DNN in stream executor"
      - "No DNN support for stream"
      - "Check failed: stream->parent()->GetConvolveAlgorithms"
      - "RET_CHECK failure (*) dnn != nullptr"
      - "No algorithm worked"
      - "Failed to call DoRnnForward with model config"
      - "Failed to call DoRnnBackward with model config"
      - "cuDNN Backward Data function launch failure"
      - "cuDNN Backward Filter function launch failure"
      - "cudnn PoolForward launch failed"
  XLA_CUBLAS_FAILED:
    description: cuBLAS could not be started, or could not run
    hint: >-
      Usually another process holds the GPU's memory: see nvidia-smi, and set
      TF_FORCE_GPU_ALLOW_GROWTH=true or XLA_PYTHON_CLIENT_PREALLOCATE=false. Otherwise this build's
      CUDA is older than the GPU.
    patterns:
      - "Blas GEMM launch failed"
      - "Blas SGEMM launch failed"
      - "Blas xGEMM launch failed"
      - "Blas xGEMMBatched launch failed"
      - "Blas GEMV launch failed"
      - "Attempting to perform BLAS operation using StreamExecutor without BLAS"
      - "Failure to initialize cublas may be due to OOM"
      - "Blas xGEMV launch failed"
      - "No blas support for stream"
      - "Failed to initialize BLAS support"
      - "INTERNAL: Unable to get Blas support"
  XLA_NO_CODE_FOR_GPU:
    description: >-
      this build of the framework has no native code for this GPU, or its ptxas cannot make any
    hint: >-
      The GPU is usually newer than the build or its ptxas. Update the framework together with its
      CUDA wheels.
    patterns:
      - "INTERNAL: Could not find the corresponding function"
      - "ptxas does not support CC"
      - "was not built with CUDA kernel binaries compatible with compute capability"
  XLA_NO_GPU_BACKEND:
    description: the framework found no GPU that it can use, or could not start its GPU support
    hint: >-
      Install the CUDA build, as with pip install "jax[cuda12]" or "tensorflow[and-cuda]", and keep
      other CUDA libraries off LD_LIBRARY_PATH. `cuwhy --doctor` shows what is found.
    patterns:
      - "CUDA-enabled jaxlib is not installed"
      - "Unable to initialize backend 'cuda'"
      - "Unable to initialize backend 'gpu'"
      - "Unknown backend: 'gpu' requested"
      - "Unknown backend cuda"
      - "No GPU/TPU found, falling back to CPU"
      - "Jax plugin configuration error*cuda"
      - "Unable to load cu*. Is it installed?"
      - "CUDA backend failed to initialize"
      - "Outdated cu* installation found"
      - "Could not find cuda drivers on your machine"
      - "No visible GPU devices"
      - "Ignoring visible gpu device"
      - "SystemError: GPU device not found"
      - "Backend 'cuda' is not in the list of known backends"
      - "Backend 'cuda' failed to initialize"
      - "No OpKernel was registered to support Op 'CudnnRNN"
      - "no supported devices found for platform CUDA"
      - "but no platforms that are instances of gpu are present"
      - "but no GPU backend was provided"
  XLA_NO_COMPILER_FILES:
    description: XLA cannot find or use the toolkit's ptxas or libdevice
    hint: >-
      Install NVIDIA's nvcc wheel for this CUDA, or set XLA_FLAGS=--xla_gpu_cuda_data_dir to a
      toolkit that has bin/ptxas and nvvm/libdevice, and is as new as the GPU.
    patterns:
      - "libdevice not found at"
      - "Can't find libdevice directory"
      - "libdevice is required by this HLO module but was not found"
      - "Couldn't get ptxas version"
      - "Couldn't get ptxas/nvlink version"
      - "Couldn't invoke ptxas"
      - "Failed to launch ptxas"
      - "No PTX compilation provider is available"
      - "Couldn't find a suitable version of ptxas"
      - "ptxas too old"
  TENSORFLOW_CANNOT_PLACE_OPERATION:
    description: >-
      TensorFlow cannot place an operation: its device is absent, or has no kernel for it
    hint: >-
      The message lists the devices and the kernels. If it lists no GPU, run `cuwhy --doctor`.
      Otherwise use a type that has a kernel, or let the operation run on the CPU with
      tf.config.set_soft_device_placement(True).
    patterns:
      - "Cannot assign a device for operation*GPU"
      - "Could not satisfy explicit device specification '/device:GPU"
      - "No OpKernel was registered to support Op *Registered devices: [CPU"
      - "device:GPU:# unknown device"
  TENSORFLOW_GPU_SETTINGS_REFUSED:
    description: >-
      TensorFlow's device settings were changed after it had started, or differ between its GPUs
    hint: >-
      Call set_visible_devices and set_memory_growth right after the import, before any tensor or
      model is made, and give every GPU the same memory growth. In a notebook, restart the kernel
      first.
    patterns:
      - "Physical devices cannot be modified after being initialized"
      - "Visible devices cannot be modified after being initialized"
      - "Virtual devices cannot be modified after being initialized"
      - "Memory growth cannot differ between GPU devices"
