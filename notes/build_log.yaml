# Errors in compiling or linking CUDA code that come from the toolkit's set-up, and not from the
# code.
format: 1
title: Build
number: 68
command_only: true
# A compiler's diagnostics quote source code, and a linker's warnings name files that it needs.
quiet_patterns: [
  "cu:#:#: warning", "cu:#:#: note", "cu:#:#: error", "cu(#): warning",
  "cuh:#:#: warning", "cuh:#:#: note", "cuh:#:#: error", "cuh(#): warning",
  "c:#:#: warning", "c:#:#: note", "c:#:#: error", "c(#): warning",
  "cc:#:#: warning", "cc:#:#: note", "cc:#:#: error", "cc(#): warning",
  "cpp:#:#: warning", "cpp:#:#: note", "cpp:#:#: error", "cpp(#): warning",
  "cxx:#:#: warning", "cxx:#:#: note", "cxx:#:#: error", "cxx(#): warning",
  "h:#:#: warning", "h:#:#: note", "h:#:#: error", "h(#): warning",
  "hpp:#:#: warning", "hpp:#:#: note", "hpp:#:#: error", "hpp(#): warning",
  "inl:#:#: warning", "inl:#:#: note", "inl:#:#: error", "inl(#): warning",
  "cu(#,#): warning", "cpp(#,#): warning", "h(#,#): warning", "warning: lib*, needed by",
  "CMake Warning", "CMake Deprecation Warning"]
codes:
  BUILD_UNKNOWN_ARCHITECTURE:
    description: >-
      the CUDA compiler or the build tool does not know the GPU architecture that was asked for
    hint: >-
      A new GPU needs a newer toolkit: see which one `nvcc --version` finds. CUDA 12 dropped the
      architectures below 50, and CUDA 13 those below 75, so take those out of
      CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST or -gencode.
    patterns:
      - "Unsupported gpu architecture"
      - "is not defined for option 'gpu-name'"
      - "is not defined for option 'gpu-architecture'"
      - "invalid value for --gpu-architecture"
      - "Unknown CUDA arch ("
      - "Unknown CUDA Architecture Name"
      - "CUDA version * is too low for architecture"
      - "unsupported CUDA gpu architecture"
      - "GPU arch sm_* is supported by CUDA versions between"
    keywords: ["unsupported CUDA gpu architecture!"]
  BUILD_PTX_TOO_NEW:
    description: the PTX is newer than the ptxas or driver that must compile it
    hint: >-
      Use one toolkit for all the steps, with no older ptxas earlier on PATH. Where the driver
      compiles the PTX, update it, or use an older toolkit.
    patterns: ["Unsupported .version *current version is"]
  BUILD_UNSUPPORTED_HOST_COMPILER:
    description: >-
      this toolkit does not support this C++ compiler, or the system's headers that it uses
    hint: >-
      Install a compiler that it supports, and name it with nvcc -ccbin or CUDAHOSTCXX. Or use a
      newer toolkit, which an error in glibc's headers usually needs.
    patterns:
      - "unsupported GNU version"
      - "unsupported Microsoft Visual Studio version"
      - "unsupported clang version"
      - "Unexpected compiler version, expected CUDA"
      - "is greater than the maximum required version by CUDA"
      - "std_function.h:#:#: error: parameter packs not expanded"
      - "is less than the minimum required version by CUDA"
      - "mathcalls.h(#): error: exception specification is incompatible"
      - "floatn.h(#): error: "
      - "floatn-common.h(#): error: "
      - 'error: identifier "_Float32" is undefined'
      - "nvcc fatal *Host compiler targets unsupported OS"
      - "of the host compiler (*) is not supported"
      - 'stdio.h(#): error: attribute "__malloc__"'
      - "libc++ is not supported on x86 system"
      - "host_config.h(#): fatal error C1189"
      - "allow-unsupported-compiler' can be used to override"
      - 'type_traits(#): error: "__is_'
      - "type_traits(#): error: type name is not allowed"
      - "math_functions.h(#): error: exception specification is incompatible"
      - "math-vector.h(#): error: identifier"
      - "amxtileintrin.h(#): error: identifier"
      - "avx512fp16intrin.h(#): error"
  BUILD_NO_HOST_COMPILER:
    description: nvcc or PyTorch's builder cannot run the C++ compiler
    hint: Install g++. On Windows, build from Visual Studio's x64 Native Tools prompt.
    patterns:
      - "Cannot find compiler 'cl.exe' in PATH"
      - "Failed to preprocess host compiler properties"
      - "nvcc fatal *Could not set up the environment for Microsoft Visual Studio"
      - "nvcc fatal *Microsoft Visual Studio configuration file"
      - "Error checking compiler version for cl: [WinError 2]"
  BUILD_COMPILER_DOES_NOT_WORK:
    role: wraps
    description: CMake could not build its test program with a CUDA compiler
    hint: >-
      The compiler's output, below, says why. Usually an old /usr/bin/nvcc comes before the
      toolkit's, or the C++ compiler is too new for it: set CUDACXX, and CUDAHOSTCXX.
    patterns:
      - 'CMakeCUDACompilerId.cu" failed'
      - "Check for working CUDA compiler: * broken"
      - "The CUDA compiler identification is unknown"
      - "Failed to extract nvcc implicit link line"
      - "Failed to find a working CUDA architecture"
      - "CUDA compiler does not seem to be functional"
      - "Failed to detect a default CUDA architecture"
  BUILD_NO_TOOLKIT:
    description: the CUDA toolkit, one of its tools, or a library for building with it was not found
    hint: >-
      The driver and a framework's wheels include no compiler. Install the toolkit, or use a devel
      image, then set CUDA_HOME and put its bin on PATH.
    keywords:
      - "CUDA compiler not found!"
      - "could not find CUDA installation!"
      - "CUDA installation not found!"
    patterns:
      - "CUDA_HOME environment variable is not set"
      - "CUDA_HOME does not exist"
      - "nvcc: command not found"
      - "nvcc: not found"
      - "nvcc: No such file"
      - "nvcc: Command not found"
      - "No such file or directory: '*nvcc'"
      - "nvcc' is not recognized as"
      - "nvcc was not found"
      - "Could not find nvcc"
      - "Could not find `nvcc`"
      - "Failed to find nvcc"
      - "No CMAKE_CUDA_COMPILER could be found"
      - "Could NOT find CUDA (missing"
      - "CUDA Toolkit not found"
      - "Could NOT find CUDNN"
      - "Caffe2: CUDA cannot be found"
      - "cannot find the CUDA libraries"
      - "The nvcc binary could not be located"
      - "CUDA_HOME is not set"
      - "Specify CUDA_TOOLKIT_ROOT_DIR"
      - "Couldn't find CUDA library root"
      - "Unable to find cuda_runtime.h in"
      - "error invoking 'nvcc"
      - "nvcc compiler not found on"
      - "Cannot find CUDA_HOME"
      - "failed checking for nvcc"
      - "Could not find any cuda.h matching version"
      - "Could not find any cudnn.h"
      - "Looking for a CUDA compiler - NOTFOUND"
      - "Invalid path to CUDA * toolkit"
      - "CUDA::* but the target was not found"
      - "ERROR: cuda_sdk not found"
      - "nvcc' failed: No such file or directory"
      - "cicc: not found"
      - "cannot find libdevice for sm_"
      - "unable to execute '*nvcc': No such file"
      - "CreateProcess(NULL, nvcc "
      - "nvcc * is not a full path to an existing compiler"
      - "Could NOT find CUDAToolkit (missing"
      - "No rule to make target '/usr/local/cuda"
      - "Could NOT find NCCL (missing"
      - "Failed to find nvToolsExt"
      - "Path to libdevice library not specified"
      - "The CUDA Toolkit *directory '*' does not exist"
      - "uses CUDA but I cannot find the CUDA"
    wordings:
      - "!|not|t ~ find|locate|detect ~ nvcc|cudatoolkit|cuda_home|cuda_path"
      - "!|not|t ~ find|locate|detect ~ cuda toolkit|installation|compiler|sdk|root|path"
      - "cuda toolkit|compiler|sdk|installation ~ not|t ~ found|installed|detected"
      - "cuda_home|cuda_path|cuda_root|cuda_toolkit_path|cudadir ~ unbound|undefined|unset"
      - "please set|specify|define ~ cuda_home|cuda_path|cuda_root|cuda_toolkit_root_dir|cudatoolkit_root + !"
      - "cuda_home|cuda_path|cuda_root must be set"
      - "cuda toolkit installation may be corrupt"
      - "nvcc|cuda_home|cuda_path|cudatoolkit ~ not|t ~ found|set|defined|installed|specified - fatal"
  BUILD_TOO_MUCH_SHARED_MEMORY:
    description: a kernel declares more shared memory than a block can have
    hint: >-
      Static shared memory is limited to 48 KB. Use less, or make it dynamic and raise the limit
      with cudaFuncSetAttribute.
    patterns: ["uses too much shared data"]
  BUILD_NO_HEADER:
    description: the compiler cannot find a header of CUDA, or of code that uses it
    hint: >-
      Add the toolkit's include folder, as CMake's CUDA::cudart does. cuDNN, NCCL and TensorRT are
      separate packages, and in conda so is each library's -dev part.
    patterns:
      - "cuda.h: No such file"
      - "cuda_runtime.h: No such file"
      - "cuda_runtime_api.h: No such file"
      - "cuda_fp16.h: No such file"
      - "cublas_v2.h: No such file"
      - "cusparse.h: No such file"
      - "cudnn.h: No such file"
      - "nccl.h: No such file"
      - "NvInfer.h: No such file"
      - "crt/host_config.h: No such file"
      - "crt/host_defines.h: No such file"
      - "nv/target: No such file"
      - "Cannot open include file: 'cuda"
      - "cuda_bf16.h: No such file"
      - "cuda_profiler_api.h: No such file"
      - "cublasLt.h: No such file"
      - "cublas.h: No such file"
      - "cufft.h: No such file"
      - "curand.h: No such file"
      - "curand_kernel.h: No such file"
      - "cusolverDn.h: No such file"
      - "nvrtc.h: No such file"
      - "nvml.h: No such file"
      - "nvToolsExt.h: No such file"
      - "thrust/*.h: No such file"
      - "cub/cub.cuh: No such file"
      - "cuda.h' file not found"
      - "cuda_runtime.h' file not found"
      - 'cannot open source file "cuda'
      - "fatal error: cub/*: No such file"
      - "fatal error: thrust/*: No such file"
      - "cutlass/*.h: No such file"
      - "helper_cuda.h: No such file"
      - "fatal error: cuda/std/*: No such file"
      - "NvInfer*.h: No such file"
    wordings:
      - "fatal error ... @ h|hpp|cuh no such file"
      - "fatal error ~ @ h|hpp|cuh file not found"
      - "cannot open include|source file ~ @"
      - "!|not ~ find ~ @ h"
  BUILD_NO_LIBRARY:
    description: >-
      the build cannot find a CUDA library to link with, or a GPU function that the code calls
    hint: >-
      Name the library after the objects that use it, from the same toolkit as the headers, and add
      that toolkit's lib64 with -L or LIBRARY_PATH. Where no driver is installed, -lcuda and
      -lnvidia-ml are in lib64/stubs, which must not be on the path when the program runs.
    patterns:
      - "cannot find -lcuda"
      - "cannot find -lcublas"
      - "cannot find -lcudnn"
      - "cannot find -lcufft"
      - "cannot find -lcurand"
      - "cannot find -lnccl"
      - "cannot find -lnvidia"
      - "cannot find -lnvrtc"
      - "cannot find -lnvinfer"
      - "cannot find -lnpp"
      - "cannot find -lnvToolsExt"
      - "cannot find -lcufile"
      - "unable to find library -lcuda"
      - "undefined reference to `cuda"
      - "undefined reference to `__cuda"
      - "undefined reference to `cublas"
      - "undefined reference to `cudnn"
      - "undefined reference to `nccl"
      - "undefined reference to `nvml"
      - "undefined reference to `cuInit"
      - "undefined reference to `cuCtx"
      - "undefined reference to `cuMem"
      - "undefined reference to `cuDevice"
      - "undefined reference to `cuGetError"
      - "CUDA_CUDA_LIBRARY (ADVANCED)"
      - "CUDA_cublas_device_LIBRARY (ADVANCED)"
      - "CUDA_nppi_LIBRARY (ADVANCED)"
      - "cannot find -lcupti"
      - "nvlink error *Undefined reference to 'cuda"
      - "nvlink error *Undefined reference to '__cuda"
      - "nvparsers_LIB_PATH-NOTFOUND"
      - "nvinfer_LIB_PATH-NOTFOUND"
      - "cannot find -lcusparse"
      - "cannot find -lcusolver"
      - "cannot find -lcustatevec"
      - "library not found for -lcuda"
      - "library not found for -lcublas"
      - "library not found for -lcudnn"
      - "library not found for -lcufft"
      - "library not found for -lcurand"
    wordings:
      - "unresolved external symbol ~ @"
      - "cannot open input|file ~ @ lib"
      - "undefined reference to ~ @ - omp_offloading"
      - "ld cannot find @"
  BUILD_NO_ARCHITECTURE:
    description: the build has no valid list of GPU architectures to compile for
    hint: >-
      Set CMAKE_CUDA_ARCHITECTURES, for example to 86. "native" needs a GPU, which docker build
      lacks. If it is set, CMake could not run nvcc: name it in CUDACXX.
    patterns:
      - "CUDA_ARCHITECTURES is empty for target"
      - 'CUDA_ARCHITECTURES is set to "native", but no GPU was detected'
      - "CMAKE_CUDA_ARCHITECTURES must be non-empty if set"
      - "CMAKE_CUDA_ARCHITECTURES must be valid if set"
      - "Unknown compute capability. Ensure PyTorch"
      - 'CUDA_ARCHITECTURES is set to "native", but no NVIDIA GPU was detected'
  BUILD_NVCC_FAILED:
    role: wraps
    description: CUDA code did not compile or link
    hint: >-
      Its first error, above, says why. For someone else's code, use the toolkit, C++ compiler and
      framework release that it was written for.
    patterns:
      - "nvcc' failed with exit "
      - "nvcc.exe' failed with exit "
      - "Ptx assembly aborted due to errors"
      - "error MSB3721: The command*nvcc"
      - 'error MSB3721: The command ""C:\Program Files\NVIDIA'
      - "error generated when compiling for sm_"
      - "errors generated when compiling for sm_"
      - "cu(#): error"
      - "cuh(#): error"
      - "ptxas *.ptx, line #; error"
      - "cu:#:#: error: "
      - "cuh:#:#: error: "
      - "cu:#:#: fatal error: "
      - "cuh:#:#: fatal error: "
      - "cudafe1.stub.c:#:#: error"
      - "ptxas` failed with error code"
      - "FAILED: *.cu.o"
      - "FAILED: *.cuda.o"
      - "FAILED: *_cuda.o"
      - "FAILED: *_sm??.o"
      - "cudnn.hpp(#): error"
      - "nvlink error *Multiple definition of"
      - 'detected in the compilation of "*.cu"'
      - 'detected in the compilation of "*tmpxft_'
    wordings:
      - "nvcc ... failed"
      - "error|errors detected in the compilation of"
      - "h|hpp|inl ~ error + cuda|cutlass|thrust|cub include"
      - "command ... nvcc ... failed|returned|exited"
      - "failed|error + cu|cuda o|obj - werror|nvcc"
      - "nvcc|ptxas|cicc fatal|error"
      - "nvlink fatal|error + o|obj|cubin|target|reference"
      - "error|failed + cu exited with code"
      - "h|hpp|inl ~ error + nvidia gpu computing toolkit"
      - "mex compile of ... cu failed"
      - "cu o|obj no such file"
      - "! ~ nvcc - warning|toolset"
  BUILD_NEEDS_NEWER_ARCHITECTURE:
    description: >-
      the code uses a function, an overload or an instruction that one of the target architectures
      lacks
    hint: >-
      Take the old architectures out of CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST or -gencode.
      With none given, nvcc compiles for an old one. For atomicAdd, check the type too: double needs
      sm_60, and int64_t has no overload.
    patterns:
      - "CUDA atomics are only supported for sm_"
      - 'error: identifier "__dp4a" is undefined'
      - 'error: identifier "__hfma2" is undefined'
      - "Instruction '*' not supported on .target 'sm_"
      - "Feature '*' not supported on .target 'sm_"
      - 'no instance of overloaded function "atomicAdd" matches'
      - 'error: identifier "__hmax" is undefined'
      - "requires .target sm_"
      - 'error: identifier "__hadd2" is undefined'
      - 'error: identifier "__hsub2" is undefined'
  BUILD_WRONG_EXECUTION_SPACE:
    description: code for the GPU calls a function for the host, or the other way round
    hint: >-
      Mark the function __host__ __device__, or move the call. For constexpr functions, add
      --expt-relaxed-constexpr.
    patterns:
      - "error: calling a __host__ function*is not allowed"
      - "error: calling a __device__ function*is not allowed"
      - "host functions are not allowed in JIT mode"
      - "error: calling a __host__ function*from a __"
      - 'error: identifier "*" is undefined in device code'
      - "error: reference to __host__ function"
      - "error: reference to __device__ function"
      - "error: calling a constexpr __host__ function"
  BUILD_FOR_OTHER_RELEASE:
    description: >-
      the code needs a name, arguments or a release that this build's CUDA headers, or its own, do
      not have
    hint: >-
      Check that it includes the right header. If so, build with the release that it was written
      for, or take newer code: CUDA 12 removed texture references, and each major release of cuDNN
      and TensorRT changed their calls.
    patterns:
      - "error: texture is not a template"
      - "error: too many arguments to function *cudnn"
      - "error: too few arguments to function *cudnn"
      - "error: ‘cudnn*’ was not declared"
      - "error: ‘CUDNN_*’ was not declared"
      - "error: ‘CUDNN_*’ undeclared"
      - "error: ‘cuda*’ was not declared"
      - "error: ‘cublas*’ was not declared"
      - "error: ‘cusparse*’ was not declared"
      - "error: ‘nvrtc*’ was not declared"
      - "error: ‘class nvinfer1::*’ has no member"
      - "error: ‘struct cudaDeviceProp’ has no member"
      - 'error: class "cudaDeviceProp" has no member'
      - 'error: identifier "cudnn*" is undefined'
      - 'error: identifier "CUDNN_*" is undefined'
      - 'error: identifier "cusparse*" is undefined'
      - 'error: identifier "cublas*" is undefined'
      - "error: ‘CUFFT_*’ was not declared"
      - "error: ‘CUBLAS_*’ was not declared"
      - "error: ‘CUSPARSE_*’ was not declared"
      - 'error: "Unsupported CUDA version'
      - "error: too few arguments to function ‘CUresult"
      - "error: too few arguments to function ‘cudaError_t"
      - "error: call to undeclared function 'cuda"
      - 'error: namespace "thrust" has no member'
      - 'error: namespace "cub" has no member'
      - 'error: identifier "nccl*" is undefined'
      - 'error: identifier "cusolver*" is undefined'
      - 'error: identifier "cufft*" is undefined'
      - "error: ‘nccl*’ was not declared"
      - "error: ‘nvml*’ was not declared"
      - "error: ‘NV_ENC_*’ undeclared"
      - "error: ‘*’ is not a member of ‘nvinfer1’"
      - "error: ‘*’ is not a member of ‘thrust’"
      - "error: ‘thrust’ has not been declared"
      - 'namespace "cub" has no member'
      - 'namespace "thrust" has no member'
      - "error: 'thrust' has not been declared"
      - "cudnn.hpp(#): error: too few arguments"
      - "cudnn.hpp(#): error: too many arguments"
      - "cudnn.hpp(#): error: argument of type"
      - "cudnn.hpp(#): error: identifier"
      - "could not determine kind of name for C.cuda"
      - "could not determine kind of name for C.cudnn"
      - "could not determine kind of name for C.cublas"
      - "could not determine kind of name for C.cuCtx"
      - "could not determine kind of name for C.cuMem"
      - "could not determine kind of name for C.CUDA"
      - "could not determine kind of name for C.CUDNN"
      - "could not determine kind of name for C.CU_"
      - "could not determine kind of name for C.CUmem"
      - "error: ‘cudaStream_t’ does not name a type"
      - "error: ‘cudaStream_t’ has not been declared"
    wordings: ["!|not ~ find a definition for @"]
  BUILD_OF_GPU_CODE_FAILED:
    role: wraps
    description: a part of the build that needs CUDA failed
    hint: >-
      The first error, above or just below, says why. Check that `nvcc --version` gives the release
      that the project asks for, and that it supports your C++ compiler.
    wordings:
      - "failed to run custom build command for ~ @"
      - "cmake error at ... @"
      - "recipe for target ... @ ... failed"
      - "make|gmake ... @ ... error"
      - "no such package ~ @"
      - "compiling ... failed + @"
      - "! ~ compile|compiling|build|building ~ @ - this"
      - "@ ~ compilation|compile|build ~ failed|error"
      - "builder for ... @ ... failed"
      - "failed to build ~ @"
      - "error msb6006|msb3721|msb8066 + @"
      - "failed + @ o|obj"
      - "error|failed + cu|cuh|cuda ... has no member"
      - "!|not ~ link|linking ... @ - backup|symbolic"
    patterns:
      - "failed to run custom build command for `candle-kernels"
      - "failed to run custom build command for `candle-flash-attn"
  BUILD_TOO_LARGE:
    description: the program's GPU code or its data is too large to link
    hint: >-
      Build for fewer architectures, or compress the device code with -Xfatbin -compress-all, or
      split the library.
    wordings: ["relocation truncated to fit + @"]
  BUILD_NO_DEVICE_LINK:
    description: objects with relocatable device code were linked without the device link step
    hint: >-
      Link with nvcc, or add the object from nvcc -dlink. In CMake, set CUDA_SEPARABLE_COMPILATION,
      and for a static library CUDA_RESOLVE_DEVICE_SYMBOLS.
    patterns:
      - "undefined reference to `__cudaRegisterLinkedBinary"
      - "undefined symbol: __cudaRegisterLinkedBinary"
      - "unresolved external symbol __cudaRegisterLinkedBinary"
      - "undefined symbol: __fatbinwrap_"
  BUILD_BAD_NVCC_COMMAND:
    description: >-
      a compiler's command in a CUDA build has a wrong, repeated or missing option or file
    hint: >-
      nvcc needs -Xcompiler before flags for the C++ compiler, and -Xlinker before those for the
      linker, and other compilers do not know its own flags. In CMake, limit each with
      $<COMPILE_LANGUAGE:...>. Quote any path that has a space.
    patterns:
      - "nvcc fatal*Unknown option"
      - "nvcc fatal*A single input file is required"
      - "nvcc fatal*Don't know what to do with"
      - "nvcc fatal*redefinition of argument"
      - "nvcc fatal *is not defined for option 'std'"
      - "nvcc fatal*expected a number"
      - "nvcc fatal*No input files specified"
      - "error: unknown argument: '-Xcompiler"
      - "error: unrecognized command-line option *-Xcompiler"
      - "error: unrecognized command line option *-Xcompiler"
      - "error: unrecognized command-line option *-gencode"
      - "error: unrecognized command*line option *-expt-relaxed-constexpr"
      - "error: unrecognized command*line option *-arch=sm_"
      - "nvcc fatal*Incompatible code generation requested"
  SETUP_MODULE_DID_NOT_BUILD:
    description: NVIDIA's kernel module could not be built for this kernel
    hint: >-
      A new kernel needs a newer release of the driver. Otherwise install exactly this kernel's
      headers, and the compiler that built it.
    patterns:
      - "nvidia/nv-*.c:#:#: error"
      - "inc/nv-*.h:#:#: error"
      - "nv-linux.h:#:#: error"
      - "module_symvers_sanity_check] Error"
      - "nvidia-uvm/*.c:#:#: error"
      - "nvidia-drm/*.c:#:#: error"
      - "nvidia-modeset/*.c:#:#: error"
      - "Consult /var/lib/dkms/nvidia"
      - "var/lib/dkms/nvidia*] Error #"
      - 'An error occurred while performing the step: "Building kernel modules"'
      - "Failed to run *dkms build -m nvidia"
      - "DKMS module 'nvidia*' failed to build"
      - "Failed to install the kernel module through DKMS"
      - "Unable to find the kernel source tree for the currently running kernel"
      - "The nvidia kernel module was not created"
      - "Unable to build the NVIDIA kernel module"
      - "GPL-incompatible module nvidia*uses GPL-only symbol"
    wordings: ["!|not|t ~ build|compile ~ nvidia ~ module|modules"]
  BUILD_NVHPC_FAILED:
    role: wraps
    description: one of NVIDIA's HPC compilers could not compile the code
    hint: >-
      Its message gives the file and the reason. For OpenACC or OpenMP, -Minfo=accel,mp shows what
      it made of each region.
    patterns:
      - "NVFORTRAN-S-#"
      - "NVFORTRAN-F-#"
      - "PGF90-S-#"
      - "PGF90-F-#"
      - "NVC++-S-#"
      - "NVC++-F-#"
      - "Compiler failed to translate accelerator region"
  BUILD_COMPILER_OUT_OF_MEMORY:
    description: the CUDA compiler was killed, or ran out of the host's memory
    hint: >-
      Compile fewer files at once, with a lower -j or MAX_JOBS, and for fewer architectures. One
      large file can need several gigabytes.
    patterns:
      - "Killed *cicc -"
      - "Killed *ptxas -"
      - "ptxas fatal*emory allocation"
      - "nvcc error *died due to signal 9"
      - "cicc' died due to signal 9"
      - "ptxas' died due to signal 9"
  BUILD_COMPILER_CRASHED:
    description: a part of the CUDA compiler crashed
    hint: >-
      Try another release of the toolkit, and a C++ compiler that it supports. If the file is large,
      also raise the stack's limit with ulimit -s.
    patterns:
      - "nvcc error *died due to signal 11"
      - "nvcc error *died due to signal 6"
      - "nvcc error *died with status 0x"
      - "nvcc error *core dumped"
  BUILD_NEEDS_EXTENDED_LAMBDA:
    description: the code marks a lambda for the GPU, and nvcc was not told to allow that
    hint: Add --extended-lambda to nvcc's flags.
    patterns: ["annotation on lambda requires --e"]
  BUILD_DEVICE_FUNCTION_UNDEFINED:
    description: GPU code uses a function or variable that none of its objects defines
    hint: >-
      Compile every file that takes part with -rdc=true, for the same architectures, and link them
      all. In CMake, set CUDA_SEPARABLE_COMPILATION.
    patterns: ["nvlink error *Undefined reference to ", "Unresolved extern function '"]
  BUILD_NO_VISUAL_STUDIO_TOOLSET:
    description: Visual Studio lacks the toolkit's build integration
    hint: >-
      Run the CUDA installer again after installing Visual Studio, with Visual Studio Integration
      selected. Or build with Ninja, from the x64 Native Tools prompt.
    patterns: ["No CUDA toolset found", 'BuildCustomizations\CUDA *.props" was not found']
  BUILD_NOT_COMPILED_AS_CUDA:
    description: CUDA code was given to a plain C++ compiler
    hint: >-
      Give the file the ending .cu, or compile it with nvcc -x cu. In CMake, set its LANGUAGE to
      CUDA.
    patterns:
      - "__device__' does not name a type"
      - "__global__' does not name a type"
      - "__device__’ does not name a type"
      - "__global__’ does not name a type"
      - "Thrust CUDA device system requires a CUDA compiler"
      - "compiler is not defining the __CUDACC__ macro"
      - "error: ‘threadIdx’ was not declared"
      - "error: ‘blockIdx’ was not declared"
      - "error: ‘blockDim’ was not declared"
      - "error: ‘__syncthreads’ was not declared"
      - "error: 'threadIdx' was not declared"
      - "error C2065: 'threadIdx'"
      - "use of undeclared identifier 'threadIdx'"
  BUILD_MIXES_TOOLKITS:
    description: the build found parts of CUDA whose releases or folders do not agree
    hint: >-
      Put one toolkit's bin first on PATH, set CUDA_HOME and CUDACXX to it, and configure again in
      an empty build folder.
    patterns:
      - "FindCUDA says CUDA version is"
      - "Found two conflicting CUDA installs"
      - "Inconsistent CUDA toolkit path"
      - "nvlink fatal*newer than toolkit"
      - "version of CUB in your include path is not compatible"
      - "CUDA compiler and CUDA toolkit headers are incompatible"
  BUILD_USES_THC:
    description: >-
      the extension uses THC, PyTorch's old CUDA interface, and this PyTorch's headers lack it
    hint: >-
      PyTorch 1.11 removed THC/THC.h. Take a newer release of the extension, or build it with an
      older PyTorch. To port it, include ATen/cuda/CUDAContext.h, and replace THCudaCheck with
      AT_CUDA_CHECK.
    patterns:
      - "THC/THC.h: No such file"
      - "Cannot open include file: 'THC/THC.h'"
      - 'identifier "THCudaCheck" is undefined'
  BUILD_TOO_MUCH_CONSTANT_MEMORY:
    description: the file declares more than the 64 KB of constant memory that it can have
    hint: Move the large tables to global memory, and read them through const __restrict__ pointers.
    patterns: ["uses too much global constant data"]
