# The words of Triton, vLLM, llama.cpp, ONNX Runtime, CuPy, Numba and other libraries for failures
# that have no status.
format: 1
title: Framework
number: 66
command_only: true
codes:
  TRITON_OUT_OF_RESOURCES:
    description: >-
      a Triton kernel needs more shared or tensor memory, registers or threads than this GPU allows
    hint: >-
      Lower its block sizes or num_stages. Settings that were tuned for an A100 or H100 are often
      too large for other GPUs, which have less shared memory. Freeing GPU memory does not help.
    patterns:
      - "out of resource: shared memory"
      - "out of resource: threads"
      - "out of resource: tensor memory"
      - "out of resource: registers"
  TRITON_NO_DRIVER:
    description: Triton cannot find a GPU that it can use, or the driver's libcuda
    hint: >-
      It needs a GPU that PyTorch can see, and libcuda.so.1 where ldconfig or TRITON_LIBCUDA_PATH
      finds it. `cuwhy --doctor` checks both.
    patterns:
      - "active drivers ([]). There should only be one"
      - "libcuda.so cannot found"
      - "Could not find an active GPU backend"
  TRITON_CANNOT_BUILD_LAUNCHER:
    description: Triton could not compile the C code that launches its kernels
    hint: >-
      It needs a C compiler, Python's headers (python3-dev), and a libcuda to link with. The
      compiler's own message, further up, says which is missing.
    patterns:
      - "CalledProcessError: Command *main.c*triton"
      - "CalledProcessError: Command *cuda_utils"
      - "Failed to find C compiler. Please specify via CC"
      - "Command '[*cuda_utils.c'"
      - "cuda_utils.c:#: error"
      - "cuda_utils.c:#:#: fatal error"
  TRITON_CANNOT_COMPILE:
    description: Triton could not compile a kernel
    hint: >-
      The lines below give the place and the reason. A kernel that came with a library was usually
      written for another release of Triton, or for a newer GPU: install the Triton that it names.
    patterns:
      - "triton.compiler.CompilationError"
      - "triton.compiler.errors.CompilationError"
      - "RuntimeError: PassManager::run failed"
      - "Internal Triton PTX codegen error"
      - "CompilationError: at #:#:"
      - "NoTritonConfigsError: No valid triton configs"
      - "PTXASError: PTXAS error"
      - "Triton compilation failed: "
      - "mlir::triton::*: Assertion `"
  JULIA_KERNEL_THREW:
    description: a Julia kernel threw an exception on the GPU
    hint: >-
      Run julia -g2 to get its stack trace. An index out of bounds or an inexact conversion is
      usual.
    patterns: ["thrown during kernel execution"]
  JULIA_CANNOT_COMPILE:
    description: Julia could not compile this function for the GPU
    hint: >-
      A kernel must be type-stable, allocate nothing, return nothing and take only isbits arguments.
      The reason below names the call; @device_code_warntype shows the types.
    patterns:
      - "InvalidIRError: compiling"
      - "GPU compilation of * failed"
      - "KernelError: passing and using non-bitstype"
      - "KernelError: passing non-bitstype"
      - "Reason: unsupported call "
      - "Reason: unsupported dynamic function invocation"
      - "KernelError: kernel returns a value of type"
  JULIA_SCALAR_INDEXING:
    description: CPU code read or wrote a GPU array one element at a time
    hint: >-
      Use broadcasting or a kernel, or copy it to the host with Array first. The stack trace shows
      the function that has no GPU method.
    patterns:
      - "Scalar indexing is disallowed"
      - "scalar getindex is disallowed"
      - "scalar setindex! is disallowed"
  TRITON_CPU_POINTER:
    description: a Triton kernel was given a tensor that is not on its GPU
    hint: >-
      Move every tensor to the GPU, and make that GPU the current device. With device_map="auto",
      part of the model may have been left on the CPU.
    patterns: ["cannot be accessed from Triton (cpu tensor"]
  NO_ROOM_FOR_MODEL:
    causes: [memory]
    description: >-
      too little GPU memory is available for the model, its cache or the share that the server asks
      for
    hint: >-
      See in nvidia-smi who else holds GPU memory. Then shorten the context, quantize the model, or
      spread it over more GPUs. In vLLM the settings are --max-model-len and
      --gpu-memory-utilization.
    patterns:
      - "No available memory for the cache blocks"
      - "is less than desired GPU memory utilization"
      - "larger than the maximum number of tokens that can be stored in KV cache"
      - "is needed, which is larger than the available KV cache memory"
      - "Not enough memory. Please try to increase --mem-fraction-static"
      - "Some modules are dispatched on the CPU or the disk"
      - "Insufficient VRAM for model and cache"
      - "unable to allocate CUDA? buffer"
      - "failed to allocate CUDA? buffer"
      - "KV cache is needed, which is larger than the available"
      - "Not enough memory to handle # prefill tokens"
      - "You are trying to offload the whole model to the disk"
  POOL_OUT_OF_MEMORY:
    causes: [memory]
    description: the program could not get enough GPU memory
    hint: >-
      Use less at once, such as a smaller batch or image, and see in nvidia-smi who else holds GPU
      memory.
    keywords:
      - "GPU memory allocation failed!"
      - "CUDA memory allocation failed!"
      - "failed to allocate GPU memory!"
      - "could not allocate GPU memory!"
      - "unable to allocate GPU memory!"
      - "cannot allocate GPU memory!"
      - "ran out of GPU memory!"
      - "ran out of memory ... GPU!"
      - "GPU ran out of memory!"
      - "failed to allocate CUDA memory!"
      - "failed to allocate memory on GPU!"
      - "not enough GPU memory available!"
      - "not enough free GPU memory!"
      - "not enough allocatable device memory!"
      - "VRAM allocation failed!"
      - "ran out of VRAM!"
    patterns:
      - "Out of memory allocating * bytes (allocated so far"
      - "OutOfMemoryError: Allocation on device"
      - "Allocation on device # would exceed allowed memory"
      - "Out of memory error on GPU"
      - "BFCArena::Alloc*Failed to allocate memory for requested buffer"
      - "Out of GPU memory trying to allocate"
      - "Kokkos failed to allocate memory*Cuda"
      - "System is out of GPU memory"
      - "Out of memory in CUDA queue"
      - "Error Code 2: OutOfMemory"
      - "Not enough GPU memory to"
      - "not enough GPU memory to"
      - "Insufficient GPU memory"
      - "insufficient GPU memory"
      - "Out of GPU memory"
      - "GPU out of memory"
      - "GPU is out of memory"
      - "Cannot allocate *memory on GPU"
      - "Memory allocation failed on GPU"
      - "RMM failure*Maximum pool size exceeded"
      - "bad_alloc: *Maximum pool size exceeded"
      - "Kokkos ERROR: Cuda memory space failed to allocate"
      - "gpuarray.GpuArrayException: *out of memory"
      - "Error allocating # bytes of device memory"
      - "CNMEM_STATUS_OUT_OF_MEMORY"
      - "Allocate too much memory for the GPU memory pool"
      - "Out of memory on device"
      - "Insufficient memory on accelerator"
      - "ran out of memory, skipping batch"
      - "HAMI-core ERROR *Device # OOM"
      - "Allocation of DAG failed"
      - "No executable batch size found, reached zero"
      - "failed: Allocation on device"
      - "get_temporary_buffer failed"
      - "OOM RuntimeError is raised due to"
      - "Could not allocate physical storage of size # on device"
      - "System is out of GPU and shared host memory"
    wordings:
      - "out of ~ gpu|device|video|cuda memory"
      - "out of vram"
      - "oom|outofmemory|outofmemoryerror ... @ + !"
      - "@ ~ oom|outofmemory|outofmemoryerror"
      - "gpu|cuda|device memory ~ exhausted|exceeded|insufficient|full + @"
      - "!|not ~ fit|fits ~ gpu|vram"
      - "exceeds|exceeded ... gpu|vram memory|capacity + !"
      - "out of memory|mem + @ - killed|kill"
      - "gpu|cuda|device memory ~ not enough"
      - "! ~ allocate|alloc|allocating|malloc|reserve + @ - pinned|host|port|devices|gpus"
      - "can t allocate|alloc + @ - pinned|host"
      - "insufficient|enough ~ memory|vram + @ + !|not|t|insufficient - shared|disk"
      - "allocation|alloc|malloc|reservation ~ failed|failure|error + @ - pinned|host"
      - "@ ~ ran|run|runs|running out of memory + !"
      - "@ ... bad_alloc - trt|tensorrt|nvcc"
  ONNX_NO_GPU_PROVIDER:
    description: >-
      ONNX Runtime could not load or use a GPU execution provider, such as CUDA or TensorRT
    hint: >-
      Install onnxruntime-gpu without onnxruntime beside it, with the major versions of CUDA, cuDNN
      and TensorRT that its release needs. `cuwhy --doctor` shows which it would get.
    patterns:
      - "Failed to create CUDAExecutionProvider"
      - "Failed to create TensorrtExecutionProvider"
      - "Specified provider 'CUDAExecutionProvider' is not in available"
      - "Failed to load library *onnxruntime_providers_cuda"
      - "Failed to load library *onnxruntime_providers_tensorrt"
      - "LoadLibrary failed *onnxruntime_providers_cuda"
      - "LoadLibrary failed *onnxruntime_providers_tensorrt"
      - "CUDA_PATH is set but CUDA wasn"
      - "Please install TensorRT libraries as mentioned in the GPU requirements"
      - "CUDA execution provider is not enabled in this build"
      - "Asked to use CUDAExecutionProvider as an ONNX Runtime execution provider, but"
      - "Error loading *onnxruntime_providers_cuda"
      - "Attempt to set CUDAExecutionProvider failed"
      - "No execution providers registered successfully"
      - "onnxruntime::TryGetProviderInfo_CUDA]"
      - "onnxruntime::TryGetProviderInfo_TensorRT]"
      - "execution-provider: invalid choice: 'cuda'"
      - "execution-providers: invalid choice: 'cuda'"
      - "specified EP cuda is not registered"
      - "AppendExecutionProvider_Cuda: Failed to load"
      - "EP Error *CUDAExecutionProvider"
      - "Falling back to ['CPUExecutionProvider'] and retrying"
  BUILT_WITHOUT_CUDA:
    description: this build of the library lacks GPU support, or the part of it that was asked for
    hint: >-
      Install its CUDA build, or build it with CUDA turned on. For OpenCV that is WITH_CUDA=ON,
      since the usual wheels lack it.
    keywords:
      - "not built with CUDA support!"
      - "not built with GPU support!"
      - "was built without GPU support!"
      - "was built without CUDA support!"
      - "was compiled without CUDA support!"
    patterns:
      - "The library is compiled without CUDA support"
      - "DNN module was not built with CUDA backend"
      - "package was not compiled with CUDA support"
      - "XGBoost version not compiled with GPU support"
      - "CUDA Tree Learner was not enabled in this build"
      - "Cannot use GPU in CPU-only Caffe"
      - "CPU-only Mode: cannot make GPU call"
      - "not implemented for CPU ONLY build"
      - "Operator * is not implemented for GPU"
      - "GPU is not enabled"
      - "GPU Tree Learner was not enabled in this build"
      - "module 'faiss' has no attribute 'StandardGpuResources'"
      - "Compile with USE_CUDA=1 to enable GPU usage"
      - "PaddlePaddle is not compiled with CUDA"
      - "not compiled with GPU offload support"
      - "No CUDA support) The library"
      - "Cannot use GPU because you have installed CPU version"
      - "Device API cuda is not enabled"
      - "Device API gpu is not enabled"
      - "version is built without support of CUDA"
      - "module 'cv2.cuda' has no attribute '"
      - "OpenCV Error: No GPU support"
      - "called functionality is disabled for current build or platform in function 'throw_no_cuda'"
      - "module 'faiss' has no attribute 'Gpu"
      - "module 'faiss' has no attribute 'index_cpu_to_"
      - "You are using CPU version Paddle"
      - "Cannot use CUDAPlace in CPU only version"
      - "Please compile with gpu to EnableGpu"
      - "CUDA because support not enabled when Ceres was built"
      - "requires CUDA, which is not available on your system"
      - "Darknet is compiled to only use the CPU"
      - "DLIB WILL NOT USE CUDA"
      - "DeviceGuardImpl for cuda is not available"
      - "is not built with CUDA."
      - "Not compiled with CUDA"
      - "Package gpu command without GPU package installed"
      - "GPUs are requested but Kokkos has not been compiled"
    wordings:
      - "compiled|built without ~ gpu|cuda|cudnn|nccl|tensorrt"
      - "gpu|cuda|cudnn|nccl|tensorrt ~ not|t ~ compiled|built|enabled|enable"
      - "please ~ compile|recompile|rebuild|build ~ with ~ @"
      - "recompile|rebuild ... with ... @ support|enabled"
      - "build|version|binary ~ does|doesn not|t support gpu|cuda"
      - "no gpu|cuda support"
      - "cpu only ~ build|version|package + @ + !"
      - "need|have to ~ compile|build|rebuild ~ with ~ cuda|gpu"
      - "gpu|cuda ~ disabled ... build|compile|built|compiled"
      - "not|t|no ~ compiled|built|compile|build|installed|linked with|for ~ gpu|cuda|cudnn|nccl|tensorrt - version"
      - "should|must be built|compiled with ~ cuda|gpu - later|newer|higher|lower"
  GPU_CALL_FAILED:
    role: wraps
    description: a call to the GPU failed, and this line does not say how
    hint: The status is usually a few lines earlier, or in the job's other output file.
    patterns:
      - "A GPU-function failed to execute"
      - "GPU sync failed"
      - "cublasLt ran into an error"
      - "Unexpected Event status: #"
      - "Error computing forces with CUDA platform"
      - "Failed to synchronize the stop event"
      - "Failed to initialize CUDNN Frontend"
      - "CUDNN_FE failure #"
      - "stream is uninitialized or in an error state"
  BUILT_FOR_OTHER_GPU:
    description: this build of the program does not support this GPU architecture
    hint: >-
      Build it again with this GPU's compute capability among its architectures, or install a build
      that has it. `cuwhy --doctor FILE` shows whether a program has code for each GPU.
    keywords:
      - "unsupported CUDA architecture!"
      - "unsupported compute capability!"
      - "unsupported CUDA compute capability!"
      - "unsupported CUDA arch!"
    patterns:
      - "has no device code compatible with CUDA arch"
      - "This program was not compiled for SM"
      - "is not compatible with Paddle installation with arch"
      - "binary does not include support for the CUDA architecture"
      - "GPU library not compiled for this accelerator"
      - "your gpu arch (*) isn't compiled in prebuilt"
      - "FATAL: kernel `*` is for sm"
      - "Unsupported GPU architecture"
      - "Mismatched GPU Architecture: The installed PaddlePaddle"
      - "Could not find compatible tinycudann extension for compute capability"
      - "binary does not contain required device architecture"
      - "kernel is not available. Make sure you GPUs with compute capability"
      - "kernel is not available. make sure you GPUs with compute capability"
      - "which is not yet supported in this version of the container"
      - "ERROR: running kernels compiled for compute capability"
      - "kernel is not available. Make sure you have GPUs with compute capability"
      - "ERROR: likely mismatch of architecture"
      - "No CUDA Image is available for execution"
      - "executable is built for device CUDA:"
      - "Ignoring visible gpu device *The minimum required Cuda capability is"
      - "CUDA binary kernel for this graphics card compute capability (*) not found"
      - "No CUDA device code available"
      - "Rebuild this file with -gpu=cc# to use"
      - "sm_86' is not a recognized processor"
      - "sm_89' is not a recognized processor"
      - "sm_90a' is not a recognized processor"
      - "sm_100a' is not a recognized processor"
      - "sm_103a' is not a recognized processor"
      - "sm_120' is not a recognized processor"
      - "sm_120a' is not a recognized processor"
      - "sm_121a' is not a recognized processor"
      - "sm_75' is not a recognized processor"
      - "sm_80' is not a recognized processor"
      - "sm_87' is not a recognized processor"
      - "sm_90' is not a recognized processor"
      - "sm_100' is not a recognized processor"
      - "sm_101' is not a recognized processor"
      - "sm_101a' is not a recognized processor"
      - "sm_103' is not a recognized processor"
      - "sm_110' is not a recognized processor"
      - "sm_110a' is not a recognized processor"
      - "sm_121' is not a recognized processor"
    wordings:
      - "compiled|built for ~ wrong|different|another ~ gpu|cuda|compute ~ architecture|arch|capability"
      - "compute capability ... not|t ~ supported|compatible"
      - "compute capability ... unsupported|incompatible"
      - "unsupported ~ gpu|cuda|sm ~ architecture|arch|capability"
      - "gpu|cuda architecture|arch ~ not|t ~ supported|compatible"
      - "not compiled ... gpu|cuda arch|architecture"
  PYTHON_CANNOT_LOAD_CUDA:
    description: >-
      a Python library cannot find or load the CUDA libraries or toolkit files that it needs
    hint: >-
      Install the one package that matches your CUDA, such as cupy-cuda12x, with the toolkit's
      libraries or their wheels. `cuwhy --doctor` shows which are found.
    patterns:
      - "Failed to import CuPy"
      - "CUDA environment is not correctly set up"
      - "libNVVM cannot be found"
      - "Failed to auto-detect CUDA root directory"
      - "CuPy failed to load"
      - "Missing libdevice file"
      - "DynamicLibNotFoundError: Failure finding"
      - "Failed to find CUDA headers"
      - "third-party dynamic library (*cu*) that Paddle depends on is not configured correctly"
      - "Cannot load cudnn shared library"
      - "CUDA is not linked properly"
  TRITON_NOT_INSTALLED:
    description: >-
      Triton, which compiles the GPU kernels, is missing or of another release than the program
      needs
    hint: >-
      Install the release of Triton that this PyTorch names as its dependency; on Windows,
      triton-windows. If another package imports a name that Triton lacks, update that package. Or
      run without torch.compile.
    patterns:
      - "Cannot find a working triton installation"
      - "ModuleNotFoundError: No module named 'triton.ops'"
      - "target must be of GPUTarget type"
      - "ImportError: cannot import name *from 'triton."
  KERNEL_DID_NOT_COMPILE:
    role: wraps
    description: a GPU kernel did not compile
    hint: >-
      The compiler's message, nearby, says why. Unless the kernel is your own, the toolkit usually
      does not suit the library, the GPU or the C++ compiler: `cuwhy --doctor` shows which toolkit
      is found.
    patterns:
      - "cupy.cuda.compiler.CompileException"
      - "pycuda.driver.CompileError: nvcc"
      - "CompileError: nvcc compilation of"
      - "CompileError: nvcc preprocessing of"
      - "NvvmError: Failed to compile"
      - "NvvmError: Failed to verify"
      - "NVRTC compilation failed"
      - "Error launching CUDA compiler"
      - "CUDA platform error: Error compiling program"
      - "OpenMMException: Error compiling program"
      - "CUDA kernel compilation failed"
      - "Failed to compile CUDA kernel"
      - "Failed to compile generated PTX with ptxas"
      - "ptxas exited with non-zero error code"
      - "nvcc return status', #"
      - "default_program(#): error"
      - "default_program(#): Error"
      - "CalledProcessError: Command *ptxas'"
      - "TileCompilerExecutionError: "
      - "Could not find CUDA libdevice bitcode"
      - "NVRTC_ERROR unknown"
      - "UnknownError: *JIT compilation failed"
      - "UNKNOWN: JIT compilation failed"
      - "Generating device code failed"
    wordings:
      - "!|not|t ~ compile|compiling|build|building ~ kernel|kernels + @"
      - "kernel|kernels ~ compilation|compile ~ failed|failure|error + @"
      - "nvrtc|ptx ~ compilation|compile ~ failed|failure|error"
      - "cuda|gpu program|module compilation failed|error"
      - "llvm error + nvvm|nvptx|gpu"
      - "ptxas failed with error"
      - "error compiling ... @ + cu|nvrtc|jitify"
  KERNEL_WOULD_NOT_RUN:
    description: the library has no GPU kernel for this operation, type or size
    hint: >-
      Use another type or a smaller size, run this step on the CPU, or try a newer release of the
      library.
    patterns:
      - 'RuntimeError: "*_cuda" not implemented for '''
      - 'NotImplementedError: "*_cuda" not implemented for '''
      - 'NotImplementedError: "*_cuda_*" not implemented for '''
      - 'RuntimeError: "*_cuda_*" not implemented for '''
      - "Could not find an implementation for *CUDAExecutionProvider"
      - "no supported kernel for GPU devices is available"
      - "No registered '*' OpKernel for 'GPU' devices"
      - "No registered '*' OpKernel for GPU devices"
      - "Could not run 'aten::*' with arguments from the 'CUDA' backend"
      - "Could not run '*' with arguments from the 'CUDATensorId' backend"
      - "DispatchStub: missing kernel for cuda"
      - "Could not run 'quantized::*' with arguments from the 'CUDA' backend"
    wordings:
      - "no cuda|gpu implementation|kernel for"
      - "not|t ~ implemented|supported on|for ~ cuda|gpu|gpus + !"
      - "@ not implemented for"
      - "not registered for gpu|cuda"
  GPU_CODE_CHECK_FAILED:
    role: wraps
    description: one of the program's own checks failed, in code that uses the GPU
    hint: >-
      If a CUDA status is reported too, start from that. Otherwise the file and the condition say
      which check: try the newest release, and another model, type or size.
    patterns:
      - "GGML_ASSERT: *cuda.cu:#"
      - "ggml-cuda*: GGML_ASSERT("
      - "ggml-cuda*.cu:#: fatal error"
      - "ggml-cuda*.cuh:#: fatal error"
      - "cu:#: Check failed: "
      - "cuh:#: Check failed: "
      - "Check failed: gpu_predictor_"
      - "Faiss assertion * failed in *faiss::gpu::"
      - "TensorRT-LLM][ERROR] Assertion failed"
      - "RuntimeError: Failed: Assertion error *csrc/"
    wordings:
      - "@ ... assertion|assert ... failed"
      - "@ ... check|condition failed|violated"
      - "assertion|assert|assertionerror|failedassertion ... cu|cuh"
      - "cuda ... check|condition failed|violated"
      - "cu|cuh ... assertion ... failed"
      - "check|assertion|assert failed|error + cu|cuh"
      - "check|assertion|assert failed|error + @"
      - "assertion ... failed + @"
      - "check|assertion|assert failed|error + cuda"
      - "assertion ... failed + cuda|cu|cuh"
  ARRAY_IS_ON_THE_GPU:
    description: >-
      data is on the GPU and is needed on the host or on another GPU, or the other way round
    hint: >-
      Move all the inputs to one device, explicitly: .to(device) in PyTorch, .get() and cupy.asarray
      in CuPy, copy_to_host in Numba, and download and upload in OpenCV.
    patterns:
      - "Implicit conversion to a NumPy array is not allowed"
      - "Implicit conversion to a host NumPy array"
      - "TypeError: Unsupported type <class 'numpy.ndarray'>"
      - "getGpuMat is available only for cuda::GpuMat"
      - "You should explicitly call download method for cuda::GpuMat"
      - "Expected Ptr<cv::cuda::GpuMat> for argument"
      - "GPU tensor on CPU index not allowed"
      - "is_cuda() INTERNAL ASSERT FAILED"
      - "Input array is in cpu(#) while binding with ctx=gpu"
      - "require all inputs live on the same context"
      - "Check failed: *ctx() == default_ctx"
      - "operands context mismatch"
      - "was not initialized on context "
      - "are not both CPU or GPU arrays"
      - "state_steps should not be CUDA tensors"
      - "weights that need to be quantified should be on the CUDA device"
      - "CPUAdam param is on cuda"
      - "convert cuda:# device type tensor to numpy"
      - "convert CUDA tensor to numpy"
      - "cannot pin 'torch.cuda."
      - "Not implemented on the CPU"
      - "no data transfer registered for copying tensors from Device:"
      - "argument should be a 1D CPU int64 tensor, but got 1D cuda"
      - "cannot convert 'struct THFloatTensor *' to 'struct THCuda"
      - "cannot convert 'struct THDoubleTensor *' to 'struct THCuda"
      - "cannot convert 'struct THLongTensor *' to 'struct THCuda"
      - "Found modules on cpu/disk. Using Exllama"
      - "device where the array resides (#) is different from the current device (#). Peer access is unavailable"
      - "Array device must be same as the current device"
      - "non-scalar numpy.ndarray cannot be used for fill"
      - "cannot take the CPU address of a Cu"
      - "Illegal conversion of a CUDA.DeviceMemory to a Ptr"
    wordings:
      - "must|should|expected|needs|need ~ be ~ cuda|gpu tensor|tensors|array|arrays"
      - "must|should|needs|need ~ be on ~ cuda|gpu + !"
      - "must be on the same ~ device|gpu + !"
      - "expected ~ cuda|gpu ... got|found ~ cpu"
      - "expected ~ cpu ... got|found ~ cuda|gpu"
      - "device|devices mismatch + @"
      - "different|same device|devices|gpus + @ + !"
      - "!|not ~ convert ~ cuda|gpu ... numpy|host|cpu"
      - "cuda|gpu tensor|tensors|array|arrays ~ expected|required + !"
      - "expected|expects ... be on ~ cuda|gpu + !"
      - "is|are not on ~ cuda|gpu + !"
      - "must|should be ~ cuda|gpu device + !"
      - "not a cuda|gpu tensor|array"
      - "cuda|gpu but got cpu"
  TOO_FEW_GPUS:
    description: the program asks for more GPUs than it can see, or for one that it cannot see
    hint: >-
      Ask for no more than nvidia-smi shows, less those that CUDA_VISIBLE_DEVICES, the container or
      the scheduler hides. GPUs are numbered from 0.
    keywords:
      - "invalid CUDA device id!"
      - "invalid CUDA device index!"
      - "invalid GPU device id!"
      - "not enough CUDA devices!"
      - "not enough GPUs available!"
    patterns:
      - "number of required GPUs exceeds the total number of available GPUs"
      - "is larger than the number of available GPUs"
      - "Check failed: n_gpus <= n_available_devices"
      - "Some of the requested GPUs do not exist"
      - "Illegal value for DeviceIndex"
      - "Illegal value for CudaDeviceIndex"
      - "visible_device_list' listed an invalid"
      - "can only see these GPUs: "
      - "The requested device for vllm (*) is not available"
      - "Invalid CUDA '*' requested"
      - "You requested GPUs: *But your machine only has"
      - "You requested gpu: *But your machine only has"
      - "DP adjusted local rank # is out of bounds"
    wordings:
      - "invalid|unknown|bad gpu|cuda|nvidia ~ id|ids|index|ordinal|number"
      - "not a valid gpu|cuda ~ id|index|device"
      - "gpu ~ id|index ~ out of range"
      - "requested|needs|requires ... gpus ... but only"
      - "than ~ number of ~ gpus + !"
      - "gpu|gpus ~ is|are invalid - mode"
      - "device index|id|ordinal ~ out of range + @"
      - "not|t ~ enough|sufficient ~ gpus"
  CUTLASS_FAILED:
    description: a CUTLASS kernel could not be set up or launched
    hint: >-
      Usually the build has no kernel for this GPU, or was made with another toolkit than the
      program's. Build it again for this GPU's compute capability. An empty batch also causes it.
    patterns:
      - "cutlass_matmul.h:# status failed with error"
      - "Got cutlass error: "
      - "Failed to initialize cutlass"
      - "cutlass error: Error "
  GPU_IS_SHARED:
    description: >-
      the GPUs' free memory is uneven or changed during start-up, usually since another process uses
      them
    hint: See in nvidia-smi who it is, and stop it or choose other GPUs with CUDA_VISIBLE_DEVICES.
    patterns:
      - "memory capacity is unbalanced. Some GPUs"
      - "Error in memory profiling. Initial free memory"
  CTRANSLATE2_TYPE_NOT_SUPPORTED:
    description: CTranslate2 does not support this compute type on the device that it runs on
    hint: >-
      Set compute_type to "float32", or to a type that ctranslate2.get_supported_compute_types lists
      for the device. float16 needs a GPU of compute capability 7.0 or more, so check that the
      device is "cuda".
    patterns: ["compute type, but the target device or backend do not support"]
