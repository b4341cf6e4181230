# PyTorch's words for failures that have no status, and those of the libraries built on it.
format: 1
title: PyTorch
number: 64
command_only: true
codes:
  TORCH_NO_CODE_FOR_GPU:
    description: this GPU is not among those that this build of PyTorch was made for
    hint: >-
      Install a build that lists the GPU's compute capability in torch.cuda.get_arch_list(). A new
      GPU needs a build for a newer CUDA, and an old one a build for an older CUDA. `cuwhy --doctor`
      checks the one that is installed.
    patterns:
      - "compatible with the current PyTorch installation"
      - "PyTorch no longer supports this GPU"
      - "Found GPU? * which is of c"
      - "The current PyTorch install supports CUDA capabilities"
      - "requires CUDA_VERSION >="
  TORCH_BUILT_WITHOUT_CUDA:
    description: this build of PyTorch runs only on the CPU, or its CUDA part was not linked in
    hint: >-
      Uninstall it, and install a CUDA build with the command that pytorch.org gives. On Windows a
      plain pip install gets the CPU build. Without an NVIDIA GPU, use the device "cpu".
    patterns:
      - "Torch not compiled with CUDA enabled"
      - "PyTorch is not linked with support for cuda devices"
      - "torch._C' has no attribute '_cuda_"
      - "Cannot initialize CUDA without ATen_cuda library"
      - "CUDA not supported by the Torch installed"
  TORCH_DRIVER_TOO_OLD:
    description: the NVIDIA driver is too old for this build of PyTorch
    hint: >-
      Update the driver, or install a build for a CUDA no newer than the one that nvidia-smi shows.
      `cuwhy --doctor` gives both versions.
    patterns: ["NVIDIA driver on your system is too old"]
  TORCH_CUDA_AFTER_FORK:
    description: a forked process used CUDA after its parent had
    hint: >-
      Start workers with the "spawn" method, or keep CUDA out of the parent until they are forked.
      In a DataLoader's dataset, use CPU tensors.
    patterns:
      - "Cannot re-initialize CUDA in forked subprocess"
      - "Lightning can't create new processes if CUDA is already initialized"
  TORCH_SEES_NO_GPU:
    description: the program needs a GPU, and PyTorch sees none
    hint: >-
      `cuwhy --doctor` shows whether the driver or the build of PyTorch is at fault. To load a
      checkpoint on the CPU, pass map_location="cpu".
    patterns:
      - "Attempting to deserialize object on a CUDA device"
      - "Torch is not able to use GPU"
      - "ProcessGroupNCCL is only supported with GPUs"
      - "torch.cuda.is_available() should be True but is False"
      - "CUDA unavailable, invalid device"
      - "No supported gpu backend found"
      - "CUDAAccelerator` can not run on your system"
      - "CUDAAccelerator can not run on your system"
      - "Unsloth currently only works on NVIDIA"
      - "MisconfigurationException: No GPUs available"
      - "fp16 mixed precision requires a GPU"
      - "fp16`) *can only be used on CUDA"
      - "assert torch.cuda.is_available()"
      - "But your machine only has: []"
      - "GPUAccelerator can not run on your system"
      - "PyTorch is not able to access GPU"
      - "Cannot access accelerator device when none is available"
      - "You requested GPUs: *But your machine only has: []"
      - "You requested gpu: *But your machine only has: []"
      - "Attempting to deserialize object on CUDA device # but torch.cuda.device_count() is 0"
  TORCH_NO_SUCH_GPU:
    description: the program names a GPU that this process does not have
    hint: >-
      GPUs are numbered from 0 among those in CUDA_VISIBLE_DEVICES. Set that variable before CUDA is
      first used, and load a checkpoint with map_location.
    patterns:
      - "Attempting to deserialize object on CUDA device # but"
      - "AssertionError: Invalid device id"
      - "device >= 0 && device < num_gpus"
  TORCH_TENSORS_ON_DIFFERENT_DEVICES:
    description: >-
      an operation got tensors on different devices, or an input on a device where it cannot use it
    hint: >-
      Move the model and every input to one device. For a tensor, .to(device) returns a copy, so
      assign it. Tensors that are made inside the model need device= too.
    patterns:
      - "Expected all tensors to be on the same device"
      - "Input type (*cuda*) and weight type (torch.FloatTensor)"
      - "Input type (torch.FloatTensor) and weight type (torch.cuda"
      - "Expected object of backend CUDA but got backend CPU"
      - "Expected object of backend CPU but got backend CUDA"
      - "Expected object of device type cuda but got device type cpu"
      - "Expected object of device type cpu but got device type cuda"
      - "indices should be either on cpu or on the same device"
      - "must be a CUDA tensor"
      - "Tensors must be CUDA and dense"
      - "module must have its parameters and buffers on device"
      - "expected device cpu but got device cuda"
      - "expected device cuda:# but got device c"
      - "tensors are not at the same device, found"
      - "Expected object of type torch.cuda.*Tensor but found type torch."
      - "Expected object of type torch.*Tensor but found type torch.cuda"
      - "Expected a 'cuda' device type for generator but found"
      - "Expected a 'cpu' device type for generator but found"
      - "is on CPU, but expected *on GPU"
      - "Expected tensor to have CUDA Backend, but got tensor with CPU"
      - "to have the same device as tensor for argument"
      - "all input tensors must be on the same device"
      - "All input tensors need to be on the same GPU"
      - "arguments are located on different GPUs"
      - "Expected *.is_cuda() to be true, but got false"
      - "Input type (CUDA*) and weight type (CPU"
      - "Input type (CPU*) and weight type (CUDA"
      - "Input type (torch.cuda.*) and weight type (torch.HalfTensor)"
      - "Input type (torch.HalfTensor) and weight type (torch.cuda"
      - "Could not run 'flash_attn*' with arguments from the 'CPU' backend"
      - "No backend type associated with device type cpu"
      - "must be on CUDA"
      - "two devices, cuda:"
      - "when checking argument for argument * in method wrapper_CUDA"
      - "Cannot generate a cpu tensor from a generator of type cuda"
      - "Tensor on device cuda:# is not on the expected device"
      - "Input type (torch.cuda.*) and weight type (CPU"
      - "Input type (torch.cuda.*) and weight type (torch.DoubleTensor)"
  TORCH_EXTENSION_WITHOUT_CUDA:
    description: a PyTorch extension's GPU code was not built, is not installed or did not load
    hint: >-
      Reinstall it from a wheel for this PyTorch and CUDA. Or build it again with CUDA_HOME set, and
      with FORCE_CUDA=1 and TORCH_CUDA_ARCH_LIST where no GPU is visible, as in docker build.
    patterns:
      - "Could not run '*' with arguments from the 'CUDA' backend"
      - "Not compiled with GPU support"
      - "implementation for device cuda:# not found"
      - "Failed to load custom C++ ops. Running on CPU mode"
      - "is not compiled with GPU support"
      - "CUDA extension not installed"
      - "bitsandbytes was compiled without GPU support"
      - "ModuleNotFoundError: No module named '*_cuda'"
      - "ImportError: No module named '*_cuda'"
      - "ModuleNotFoundError: No module named 'amp_C'"
      - "ModuleNotFoundError: No module named 'vllm._C'"
      - "_OpNamespace' '_C' object has no attribute"
      - "xFormers wasn't build with CUDA support"
      - "Fused kernels configured but not"
      - 'ModuleNotFoundError("No module named ''amp_C'''
      - "No CUDA extension has been built"
  TORCH_EXTENSION_MISMATCH:
    description: >-
      an extension does not fit this PyTorch or its libraries, usually since it was built for
      another release of CUDA or PyTorch
    hint: >-
      Install torch and its extensions together, from the same index, and import torch first. To
      build an extension, point CUDA_HOME at a toolkit with the major version of torch.version.cuda.
    patterns:
      - "compiled with different CUDA versions"
      - "compiled with different CUDA major versions"
      - "flash_attn_2_cuda*undefined symbol"
      - "libtorch_cuda.so: cannot open shared object"
      - "libtorch_cuda_cu.so: cannot open shared object"
      - "libtorch_cuda_cpp.so: cannot open shared object"
      - "libc10_cuda.so: cannot open shared object"
      - "xFormers can't load C++/CUDA extensions"
      - "undefined symbol: _ZN3c10"
      - "undefined symbol: _ZNK3c10"
      - "undefined symbol: _ZN2at"
      - "undefined symbol: _ZNK2at"
      - "undefined symbol: _ZN5torch"
      - "undefined symbol: _ZN6caffe2"
      - "undefined symbol: THPVariableClass"
      - "undefined symbol: __cudaRegisterFatBinary"
      - "undefined symbol: __cudaPopCallConfiguration"
      - "DLL load failed while importing flash_attn"
      - "operator torchvision::nms does not exist"
      - "Couldn't load custom C++ ops"
      - "DLL load failed while importing exllama"
      - "DLL load failed while importing *_cuda:"
      - "PyTorch and torchvision were compiled with different"
  TORCH_BUILT_WITHOUT_NCCL:
    description: this build of PyTorch has no NCCL
    hint: Only CUDA builds for Linux have it. Elsewhere, use the backend "gloo".
    patterns: ["Distributed package doesn't have NCCL built in"]
  TORCH_NO_CUDNN_ALGORITHM:
    description: cuDNN could not plan or run this operation
    hint: >-
      Too little free GPU memory is the usual cause, so try a smaller batch. Otherwise `cuwhy
      --doctor` shows whether a second cuDNN on LD_LIBRARY_PATH hides PyTorch's own.
    patterns:
      - "Unable to find a valid cuDNN algorithm to run convolution"
      - "was unable to find an engine to execute this computation"
      - "No execution plans support the graph"
      - "No valid engine configs for"
      - "no valid convolution algorithms available in CuDNN"
      - "cuDNN Frontend error: "
      - "No execution plans built successfully"
      - "mha_graph.execute(*).is_good() to be true"
  TORCH_ALLOCATOR_NVML_FAILED:
    description: PyTorch's allocator could not query NVML
    hint: >-
      It asks when memory runs out, and the query fails on MIG instances and Jetson, so try a
      smaller batch. If nvidia-smi fails too, run `cuwhy --doctor`.
    patterns: ["NVML_SUCCESS == r INTERNAL ASSERT FAILED", "NVML_SUCCESS == DriverAPI"]
  GPU_TOO_OLD_FOR_FEATURE:
    description: this GPU's architecture lacks something that the program uses
    hint: >-
      The message says what it needs: bfloat16 and FlashAttention 2 need compute capability 8.0, and
      FP8 needs 8.9. Use float16 and another attention backend, such as sdpa, an older release of
      the program, or a newer GPU.
    keywords:
      - "CUDA device is too old!"
      - "compute capability is too low!"
      - "insufficient compute capability!"
    patterns:
      - "FlashAttention only supports Ampere GPUs or newer"
      - "Bfloat16 is only supported on GPUs with compute capability"
      - "CUDA Device does not support bfloat16"
      - "too old to be supported by the triton GPU compiler"
      - "Triton only supports devices of"
      - "is not supported for the current GPU. Minimum capability"
      - "Quantization scheme is not supported for the current GPU"
      - "fp8e4nv not supported in this architecture"
      - "fp8e4nv data type is not supported on CUDA arch"
      - "only supported on CUDA devices with compute capability"
      - "is only supported on devices with compute capability"
      - "FlashInfer requires *sm75"
      - "requires device with capability >"
      - "requires compute capability"
      - "only supports Ampere GPUs"
      - "only support GPUs with compute capability"
      - "Expected is_sm80"
      - "Expected is_sm90"
      - "Expected is_sm8x"
      - "requires CUDA compute capability >="
      - "requires a GPU with compute capability"
      - "requires Ampere or a newer GPU arch"
      - "FlashAttention backward for head dim > # requires"
      - "kernel requires #.# capability"
      - "hardware has outdated CUDA compute capability"
      - "UnsupportedCUDAError: A GPU with NVIDIA"
    wordings:
      - "requires|require|needs|need|minimum|least ... compute capability + !|not"
      - "only ~ supported|supports|support|available ... compute capability + !|not"
      - "bf16|bfloat16|fp8|float8|fp16|float16|tf32 ~ not ~ supported + @ + !"
      - "compute capability ~ too low|old"
      - "requires|require|only ... ampere|hopper|blackwell|turing|volta|sm80|sm90|sm_80|sm_90|sm89|sm_89|sm100 + !"
      - "gpu is too old"
  NO_ATTENTION_KERNEL:
    description: the attention kernels that were tried do not take these inputs on this GPU
    hint: >-
      The lines nearby say why each kernel refused. Use float16 or bfloat16 and a usual head size,
      install a build that covers this GPU, or allow the plain implementation.
    patterns:
      - "No operator found for `memory_efficient_attention"
      - "No available kernel. Aborting execution"
      - "No available kernel.  Aborting execution"
      - "FlashAttention only support fp16 and bf16"
      - "cutlassF: no kernel found to launch"
      - "FlashAttention forward only supports head dimension"
      - "FlashAttention backward only supports head dimension"
      - "FlashAttention only support head dimensions"
      - "FlashAttention only supports fp16"
      - "FlashAttention on Ampere/Ada cards only supports"
      - "This flash attention build does not support"
      - "cutlassB: no kernel found to launch"
      - "No valid attention backend found for cuda"
      - "cutlassF` is not supported because"
      - "No operator found for this attention"
      - "No dot product attention *is available"
      - "Fused neighborhood attention is not implemented for this device"
  BITSANDBYTES_WITHOUT_CUDA:
    description: bitsandbytes found no CUDA library that it can use
    hint: >-
      Update it, since each release has binaries for only some CUDA versions. `python -m
      bitsandbytes` and `cuwhy --doctor` show what is found.
    patterns:
      - "CUDA Setup failed despite"
      - "CUDA SETUP: Setup Failed"
      - "CUDA SETUP: CUDA detection failed"
      - "Could not find the bitsandbytes CUDA binary"
      - "CUDA is required but not available for bitsandbytes"
      - "Configured CUDA binary not found"
      - "libbitsandbytes_cpu.so: undefined symbol"
      - "not available in CPU-only version of bitsandbytes"
      - "object has no attribute 'cadam32bit"
      - "object has no attribute 'cquantize_blockwise"
      - "object has no attribute 'cget_col_row_stats"
      - "CUDA SETUP: Required library version not found"
      - "CUDA SETUP: Something unexpected happened"
      - "CUDA SETUP: Problem: The main issue seems to be"
      - "bitsandbytes library load error"
      - "Could not load bitsandbytes native library"
      - "Inspect the output of the command and see if you can locate CUDA libraries"
  TORCH_EXTENSION_DID_NOT_BUILD:
    role: wraps
    description: a PyTorch extension, such as one of DeepSpeed, could not be compiled
    hint: >-
      The compiler's first error, above, says why. It needs ninja, a toolkit with the major version
      of torch.version.cuda, and a C++ compiler that the toolkit supports. Delete its folder in
      ~/.cache/torch_extensions before you try again; ds_report checks DeepSpeed's needs.
    patterns:
      - "Unable to JIT load the * op due to"
      - "Failed to build flash-attn"
      - "Failed to build flash_attn"
      - "Error building extension '"
      - 'Setting up PyTorch plugin "*"... Failed'
      - "Error compiling objects for extension"
      - "Ninja is required to load C++ extensions"
      - "Failed building wheel for flash-attn"
      - "Failed building wheel for flash_attn"
      - "Failed building wheel for flashinfer"
      - "Command '['ninja', '-v']' returned non-zero exit"
      - "Command '['ninja', '-v', '-j', '#']' returned non-zero exit"
  FLASH_ATTENTION_NOT_INSTALLED:
    description: the model asks for FlashAttention, which is missing or cannot be used
    hint: >-
      Install a flash-attn wheel for this PyTorch and CUDA, or load the model with
      attn_implementation="sdpa".
    patterns:
      - "has been toggled on, but it cannot be used due to"
      - "not found in your environment: flash_attn"
      - "ModuleNotFoundError: No module named 'flash_attn'"
  TORCH_NOT_ALLOWED_IN_CAPTURE:
    description: a CUDA graph could not be recorded, or was used against its rules
    hint: >-
      Keep copies to the host, .item() and new seeds out of the captured code, clone an output
      before the next replay, and leave GPU memory free for the capture. To do without graphs, use
      enforce_eager in vLLM, --disable-cuda-graph in SGLang, or a mode of torch.compile other than
      reduce-overhead.
    patterns:
      - "RuntimeError: Cannot * during CUDA graph capture"
      - "accessing tensor output of CUDAGraphs that has been overwritten"
      - "CUDA graphs must be captured on a non-default stream"
      - "Offset increment outside graph capture encountered unexpectedly"
      - "Exception: Capture cuda graph failed"
  TORCH_ALLOCATOR_CHECK_FAILED:
    description: one of the checks of PyTorch's GPU allocator failed
    hint: >-
      It mostly happens when memory is nearly full, or after an earlier CUDA error. Try a smaller
      batch, and without expandable_segments in PYTORCH_CUDA_ALLOC_CONF.
    patterns:
      - "handles_.at(i) INTERNAL ASSERT FAILED"
      - "expandable_segment_ INTERNAL ASSERT FAILED"
      - "captures_underway.empty() INTERNAL ASSERT FAILED"
      - "captures_underway == 0 INTERNAL ASSERT FAILED"
  TORCH_CUDNN_RNN_IN_EVAL_MODE:
    description: cuDNN's recurrent layers have no backward pass in evaluation mode
    hint: >-
      Call .train() on the layer before the forward pass, or run it under
      torch.backends.cudnn.flags(enabled=False).
    patterns: ["cudnn RNN backward can only be called in training mode"]
  TORCH_CUBLAS_NOT_DETERMINISTIC:
    description: deterministic algorithms were asked for, and cuBLAS is not set up for them
    hint: Set CUBLAS_WORKSPACE_CONFIG=:4096:8 before the program starts.
    patterns: ["RuntimeError: Deterministic behavior was enabled *CuBLAS"]
  TORCH_TYPES_DIFFER:
    description: >-
      an operation on the GPU got tensors of different types, or of a type that it does not take
    hint: >-
      Convert the model and its inputs to one type with .to(dtype), or run the step under
      torch.autocast. Indices need .long().
    patterns:
      - "Input type (torch.cuda.*) and weight type (torch.cuda."
      - "Expected object of type torch.cuda.*Tensor but found type torch.cuda."
      - "Input type (CUDABFloat16Type) and weight type (torch.cuda."
      - "Input type (torch.cuda.*) and weight type (CUDABFloat16Type)"
      - "to have scalar type Long; but got torch.cuda."
      - "following scalar types: Long, Int; but got torch.cuda."
  TORCH_ALLOCATOR_LACKS_DEVICE:
    description: >-
      PyTorch's allocator does not know this device: CUDA has not started yet, or the number is
      wrong
    hint: >-
      Call torch.cuda.init() before reading or resetting memory statistics, and pass a number below
      torch.cuda.device_count().
    patterns: ["RuntimeError: Invalid device argument"]
  TORCH_TOOLKIT_MISMATCH:
    description: >-
      the CUDA toolkit that builds the extension is of another release than PyTorch's CUDA
    hint: >-
      Point CUDA_HOME and PATH at a toolkit of the release in torch.version.cuda, or install
      PyTorch's build for the release that `nvcc --version` gives.
    patterns:
      - "detected CUDA version (*) mismatches the version that was used to compile"
      - "version of Cuda that does not match the version used to compile"
      - "does not match the version torch was compiled with *unable to compile"
      - "CUDAMismatchException: "
  TORCH_NO_GPU_FOR_BFLOAT16:
    description: bfloat16 was asked for, and PyTorch found no GPU that supports it
    hint: >-
      If torch.cuda.is_available() is False, run `cuwhy --doctor`. On a GPU below compute capability
      8.0, use fp16 instead.
    patterns: ["setup doesn't support bf16/gpu", "bf16 mixed precision requires PyTorch"]
  TORCH_BAD_ALLOCATOR_SETTING:
    description: PyTorch's GPU allocator refused its settings
    hint: >-
      Write PYTORCH_CUDA_ALLOC_CONF as option:value pairs with commas between them, use only options
      that this release has, and set it before torch is imported.
    patterns:
      - "Unrecognized CachingAllocator option"
      - "CachingAllocator option max_split_size_mb too small"
      - "Allocator backend parsed at runtime != allocator backend parsed at load time"
  GPU_NO_DETERMINISTIC_KERNEL:
    description: >-
      deterministic results were asked for, and this operation has no deterministic GPU kernel
    hint: >-
      Run that operation on the CPU, or turn determinism off. In PyTorch,
      torch.use_deterministic_algorithms(True, warn_only=True) lets it run with a warning.
    patterns:
      - "RuntimeError: *_cuda* does not have a deterministic implementation"
      - "deterministic GPU implementation of * is not currently available"
