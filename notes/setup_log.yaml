# What the loader, containers, schedulers and the kernel module say when a GPU, its driver or a CUDA
# library is missing.
format: 1
title: Set-up
number: 69
command_only: true
codes:
  SETUP_FAULT:
    description: >-
      the program cannot use CUDA here: a GPU, driver, library or GPU build is missing, out of reach
      or mismatched
    hint: Run `cuwhy --doctor` where the program ran, in the same environment.
    patterns:
      - "CUDA Version: ERR!"
      - "your CUDA device is not set properly"
      - "argument *: invalid choice: 'cuda'"
      - "ValueError: unsupported device cuda"
      - "No supported GPU(s) detected to run this container"
      - "Error when testing CUDA"
      - "invalid value 'cuda' for '--device"
      - "Virtual package '__cuda' does not match"
      - "CUDA Version: N/A"
      - "CUDA non available in the current machine"
      - 'There is no registered Platform called "CUDA"'
      - "Failed to query NVIDIA devices"
      - "CUDA is not available."
      - "CUDA is not available!"
      - "CUDA is not available,"
      - "CUDA is not available on this"
      - "CUDA not available!"
      - "CUDA requested but not available"
      - "AssertionError: CUDA is not available"
      - "RuntimeError: CUDA is not available"
      - "RuntimeError: CUDA not available"
      - "ValueError: CUDA is not available"
      - "NotImplementedError: Cuda is not avail"
      - "RuntimeError: CUDA is required"
      - "Could not determine number of CUDA cards"
      - "CUDA not detected: "
      - "CUDA.jl could not find an appropriate CUDA"
      - "could not open the device file /dev/nvidia"
      - "could not open device file /dev/nvidia"
      - 'Simulation device "GPU" is not supported on this system'
      - "GPU is not accessible. Was the library installed correctly"
      - "NvvmSupportError: No supported GPU compute capabilities found"
    wordings:
      - "@ non available"
      - "! ~ get|query|determine ... device handle for gpu"
      - "! ~ communicate with ~ nvidia"
      - "! ~ querying|getting|detecting ~ @"
      - "gpu|cuda ~ is|are required + !"
      - "requires|needs|need|require ~ gpu|gpus|cuda + !"
      - "cuda|gpu|nvidia ~ not|t supported on this|your system|machine|platform"
      - "! ~ nvidia smi"
      - "nvidia smi ... non zero exit"
      - "nvidia smi ~ failed"
      - "@ ~ unavailable"
      - "@ ~ is|are missing"
      - "!|cannot ~ use ~ gpu|gpus|cuda"
      - "@ ... explicitly requested ... not|t available"
      - "no|missing ~ @ ~ found|detected|available|installed|present - cache|entries"
      - "@ ~ not|t set up|properly|correctly - fatal"
      - "cuda is_available false + !"
      - "dependency cuda ... found no"
      - "cuda ... but using it failed"
      - "!|not|t ~ find|locate|detect|access|discover ~ @ - boundserror|ld|artifact"
      - "@ ~ not|t ~ available|found|detected|installed|present|loaded|functional - note|disabling|going|use|xformers|flash_attn|flashinfer|sageattention"
      - "! ~ get|query|determine|enumerate|retrieve|obtain|list|communicate ... gpu|gpus|cuda|nvidia|nvml device|devices|driver|count|version|info|information - debug"
      - "unsupported|unknown|invalid device ~ cuda|gpu"
      - "gpu ~ is|are required to"
      - "@ ... not compatible with ~ current|this|your system"
      - "@ ~ does|do not exist - unit"
      - "cuda|gpu|gpus|nvidia ~ not|t|cannot be used - without"
  SETUP_LIBRARY_NOT_LOADED:
    description: >-
      one of NVIDIA's libraries, or one built on them, is missing, does not load or is of the wrong
      release
    hint: >-
      Run `cuwhy --doctor` where the program ran, in the same environment. With the program or
      shared object as its argument, it shows what the loader would give it. libcuda and libnvidia-*
      come with the driver, so a container gets them only with a GPU.
    keywords:
      - "CUDA runtime library not found!"
      - "CUDA library not found!"
      - "CUDA libraries not found!"
      - "cuDNN library not found!"
      - "could not load CUDA library!"
      - "failed to load CUDA library!"
      - "failed to load CUDA driver!"
      - "unable to load CUDA library!"
      - "could not load NVML library!"
      - "failed to load NVML library!"
      - "failed to initialize NVIDIA RTC library!"
    patterns:
      - "@cannot open shared object"
      - "@undefined symbol"
      - "@not defined in file"
      - "@such file or directory"
      - "@file too short"
      - "@not found"
      - "@not be found"
      - "@not find"
      - "@not load"
      - "@not be loaded"
      - "@not locate"
      - "@not open"
      - "@cannot find"
      - "@Cannot load"
      - "@cannot load"
      - "@Couldn't open"
      - "@couldn't find"
      - "@Failed to load"
      - "@failed to load"
      - "@Unable to load"
      - "@unable to load"
      - "@one of its dependencies"
      - "@is missing"
      - "libnvidia-*.so*: cannot open shared object"
      - "libtorch_cuda.so: undefined symbol"
      - "Cannot load symbol cudnn"
      - "Cannot load symbol cublas"
      - "Error loading *caffe2_nvrtc.dll"
      - "Error loading *torch_cuda.dll"
      - "Error loading *c10_cuda.dll"
      - "libnvinfer.so*: cannot open shared object"
      - "libnvcuvid.so*: cannot open shared object"
      - "Cannot load libnvcuvid"
      - "CUDA driver library not found"
      - 'dynamically load the "cuda"'
      - "NVML doesn't exist on this system"
      - "Could not dynamically load CUDA"
      - "is missing from CUDA shared library"
      - "undefined symbol: __nvJitLink"
      - "undefined symbol: nccl"
      - "undefined symbol: cublas"
      - "undefined symbol: cudnn"
      - "undefined symbol: cuda"
      - "undefined symbol: nvml"
      - "undefined symbol: cuTensorMap"
      - "undefined symbol: cuGetProcAddress"
      - "libnvjpeg.so*: cannot open shared object"
      - "libnvToolsExt.so*: cannot open shared object"
      - "libnvonnxparser.so*: cannot open shared object"
      - "libnvinfer_plugin.so*: cannot open shared object"
      - "libcusparseLt.so*: cannot open shared object"
      - "not find: nvinfer"
      - "Check failed: s.ok() could not find cu"
      - "Failed to load CUDA modules"
      - "undefined symbol: cuMem"
      - "libnvbuf_utils.so*: cannot open shared object"
      - "DLL load failed while importing nvdiffrast"
      - "Cannot dlopen some GPU libraries"
      - "No libcudart.so found"
    wordings:
      - "!|not|t ~ load|loading|dlopen ~ cuda|cudart|cudnn|cublas|nccl|nvml|nvrtc|tensorrt|nvidia ~ library|libraries|lib|libs|dll|runtime"
      - "@ ... undefined symbol"
      - "undefined symbol @"
      - "dll load failed ... @"
      - "!|not|t ~ load|loading|find ... @ dll|so"
      - "@ dll|so ... not|t|cannot ~ found|loaded"
      - "cuda|cudnn|cublas|tensorrt|nccl|nvml|nvrtc ~ library|libraries ~ not|t ~ found|loaded|available"
      - "! ~ find an entry point named @"
      - "!|not|t ~ load|loading ~ library|libraries|dll|plugin ... @ - info|debug"
      - "!|not|t ~ dlopen|dlsym ~ @"
      - "!|not|t ~ open|load|find ~ libcuda|libcudart|libcudnn|libcublas|libnvidia|libnvrtc|libnccl|libnvinfer - info|debug"
      - "lib|library not found ... @ so"
      - "oserror|importerror ... @ ... not found"
      - "! ~ locate|locating ~ libcuda|libcudart|libcudnn|libnvidia"
      - "unsatisfiedlinkerror|dllnotfoundexception + cuda|@"
      - "@ ... cannot be preloaded"
      - "not find module + its dependencies + cuda|@"
      - "@ ... cannot open shared object - info|debug|while"
      - "libraries @ ... cannot open shared object"
      - "!|not|t ~ load|loading ... library|engine|dll + @ dll|so|node - info|debug"
      - "!|not|t ~ load|loading|obtain|resolve ~ cuda|nvml|nvcuvid|cudnn|optix ~ func|function|functions|symbol|library"
      - "dll load error ... @"
      - "symbol not found @"
      - "@ ... failed to map segment"
      - "loadlibraryexw|dlopen ~ source + @"
  SETUP_NO_NVRTC_BUILTINS:
    description: NVRTC cannot load its second library, nvrtc-builtins
    hint: >-
      It must be of exactly NVRTC's release, and where the loader looks. Add the folder that holds
      libnvrtc to LD_LIBRARY_PATH, or to PATH on Windows, or reinstall the package that both come
      in.
    patterns:
      - "failed to open libnvrtc-builtins"
      - "failed to open nvrtc-builtins"
      - "nvrtc: error: failed to load builtins"
  SETUP_CUDNN_MISMATCH:
    description: the cuDNN that was loaded is not the one that the program was built for
    hint: Another copy usually comes first on LD_LIBRARY_PATH. `cuwhy --doctor` lists the copies.
    patterns:
      - "Loaded runtime CuDNN library*but source was compiled"
      - "cuDNN version incompatibility"
  SETUP_NO_GPU:
    description: the program found no NVIDIA GPU or driver that it can use
    hint: >-
      Run `cuwhy --doctor` where the program ran, in the same environment. A container needs --gpus
      all, a Slurm job needs --gres or --gpus, and CUDA_VISIBLE_DEVICES must not be empty.
    keywords:
      - "no CUDA capable GPU!"
      - "no CUDA enabled GPU!"
      - "no CUDA compatible GPU!"
      - "no CUDA compatible device!"
      - "no CUDA GPU found!"
      - "no CUDA devices detected!"
      - "no CUDA devices available!"
      - "no NVIDIA GPUs found!"
      - "no NVIDIA GPUs detected!"
      - "no CUDA device available!"
      - "no CUDA device is available!"
      - "no CUDA devices are available!"
      - "no CUDA device detected!"
      - "no CUDA GPUs found!"
      - "no CUDA enabled device!"
      - "no CUDA capable devices!"
      - "no CUDA compatible devices!"
      - "no NVIDIA GPU is detected!"
      - "no NVIDIA devices found!"
      - "no devices supporting CUDA!"
      - "could not find any CUDA device!"
      - "could not find any NVIDIA GPU!"
      - "NVIDIA driver not found!"
      - "NVIDIA driver is not installed!"
      - "has no CUDA devices!"
    patterns:
      - "No devices were found"
      - "Found no NVIDIA driver"
      - "No CUDA GPUs are available"
      - "NVIDIA Driver was not detected"
      - "No CUDA devices found"
      - "No NVIDIA GPU found"
      - "No NVIDIA GPU detected"
      - "WARNING: no GPU detected"
      - "Check failed: num_cuda_devices > 0"
      - "No GPU detected"
      - "No GPU found"
      - "No GPUs found"
      - "No GPU was detected"
      - "cannot find any torch accelerator"
      - "no NVIDIA GPU found"
      - "CUDA driver not found"
      - "CUDA driver not functional"
      - "no CUDA devices found"
      - "No CUDA device found"
      - "No CUDA-capable devices found"
      - "no compatible GPUs were discovered"
      - "nvidia/version does not exist"
      - "No NVIDIA graphics adapter found"
      - "NVRM: No NVIDIA GPU found"
      - "No compatible CUDA device is available"
      - "No valid CUDA driver found"
      - "because no GPU is detected"
      - "No OpenCL-compatible or CUDA-compatible platform found"
      - "No OpenCL, HIP or CUDA compatible platform found"
      - "NVAPI_NVIDIA_DEVICE_NOT_FOUND"
      - "No NVIDIA/AMD GPU detected"
      - "Unable to find a CUDA device"
      - "NVIDIA driver is not loaded"
      - "This program needs a CUDA-Enabled GPU"
      - "This program needs a CUDA Enabled GPU"
      - "RuntimeError: CUDA device not found"
      - "No GPU to monitor"
      - "Found no Cycles device of the specified type"
      - "did not correspond to any of the 0 detected device"
      - "only 0 Devices available"
      - "unmet condition check ConditionPathExistsGlob=/dev/nvidia"
      - "Device mapping: no known devices"
      - "No devices found. Waiting indefinitely"
      - "no GPU found - install nvidia-smi"
      - "No gpus to monitor"
      - "No active render devices"
      - "CUDA.jl could not find an appropriate CUDA driver"
      - "CUDA is not available. No GPU"
      - "RuntimeError: No GPU available"
      - "RuntimeError: No GPUs available"
      - "RuntimeError: No GPU is available"
      - "RuntimeError: No GPU device"
      - "No supported NVIDIA Accelerator"
      - "No supported NVIDIA GPU"
      - "You do not appear to have an NVIDIA GPU supported by the"
      - "Failed to infer device type, please set"
      - "GPU is required to quantize or run quantize model"
    wordings:
      - "no|zero ~ cuda|nvidia ~ device|devices|gpu|gpus|card|cards|driver ~ found|detected|available|present|visible"
      - "cuda|nvidia ~ device|devices|gpu|gpus|card ~ not|t ~ found|detected|available|present|visible"
      - "!|not|t ~ find|locate|detect ~ gpu|gpus"
      - "!|not|t ~ find|locate|detect ~ cuda|nvidia ~ device|devices|gpu|gpus|card"
      - "found|detected|is|are|s|have|has no ~ cuda|nvidia ~ device|devices|gpu|gpus"
      - "neither cuda nor ~ available"
      - "cuda|gpu ... no ~ device|devices found|detected|available"
      - "requested|requires|required ... cuda|gpu ... none|no ~ available|found|detected"
      - "no|zero ~ gpu|gpus ~ found|detected|available|present|visible - memory|kernel"
      - "gpu|gpus ~ not|t ~ found|detected|available|present|visible - memory|kernel"
      - "found|detected|is|are|s|have|has no ~ gpu|gpus - memory|kernel|support|implementation"
      - "! ~ no gpu|gpus - memory|kernel|support|implementation"
      - "! ~ no cuda|nvidia ~ device|devices|gpu|gpus"
      - "cuda ~ error no device"
      - "no compatible|suitable|usable|capable|supported ~ device|devices ... found|available + @"
      - "but no gpu|gpus ~ found|detected|available"
      - "no working gpu|gpus found"
  SETUP_CONTAINER_GETS_NO_GPU:
    description: >-
      the container runtime could not hand a GPU to the container, or is not set up to do so
    hint: >-
      On the host, run `cuwhy --doctor`, and check that the NVIDIA Container Toolkit is installed.
      Then run nvidia-ctk runtime configure and restart Docker, or for CDI run nvidia-ctk cdi
      generate.
    patterns:
      - "could not select device driver*gpu"
      - "nvidia-container-cli: *error"
      - "nvidia-container-cli.real: *error"
      - "nvidia-container-runtime*executable file not found"
      - "nvidia-container-runtime*no such file"
      - "executing hook*nvidia-container"
      - "unknown or invalid runtime name: nvidia"
      - "Unknown runtime specified nvidia"
      - "unresolvable CDI devices*nvidia"
      - "failed to discover GPU vendor from CDI"
      - 'no runtime for "nvidia" is configured'
      - 'RuntimeClass "nvidia" not found'
      - 'adding custom device "/dev/nvidia'
      - 'failed to stat CDI host device "/dev/nvidia'
      - "If this is a GPU node, did you"
      - "Detected non-NVML platform"
      - "invalid device discovery strategy"
      - "nvidia-container-runtime did not terminate successfully"
      - "nvidia-container-runtime-hook*not found"
      - "nvidia-container-toolkit*executable file not found"
      - "nvidia-container-cli: *failed"
      - "error running prestart hook *nvidia"
      - "invoking the NVIDIA Container Runtime Hook directly"
      - "failed to create NVIDIA Container Runtime"
      - "failed to fulfil mount request: open *nvidia"
      - "error mounting *libnvidia-"
      - "nvidia-docker: command not found"
      - "nvidia-docker | *Error: "
      - "setting up CDI devices: "
      - "does not have a CDI configuration"
      - "stat nvidia.com/gpu="
      - "etc/cdi/nvidia.yaml: No such file"
      - "crun: cannot stat `*nvidia"
      - "hooks.d/98-nvidia.sh exited with return code"
      - 'could not select device driver "nvidia"'
      - 'nvidia-container-cli": executable file not found'
      - "failed to inject CDI devices"
      - "no such volume: nvidia_driver"
      - 'unknown runtime type: "nvidia"'
      - "unknown flag: --gpus"
      - 'invalid argument "*" for "--gpus" flag'
      - "Found 0 CDI devices"
      - "mount /dev/nvidiactl:"
    wordings: ["nvidia container cli|runtime|toolkit|hook + !"]
  SETUP_IMAGE_NEEDS_NEWER_DRIVER:
    description: the container image needs a newer NVIDIA driver than the host has
    hint: >-
      Update the host's driver, or use an image for a CUDA no newer than the one that nvidia-smi
      shows.
    patterns:
      - "nvidia-container-cli: requirement error: unsatisfied condition"
      - "nvidia-container-cli.real: requirement error: unsatisfied condition"
      - "This container was built for NVIDIA Driver Release"
      - "requirements not met:*unsatisfied condition: cuda"
  SETUP_NO_GPU_TO_SCHEDULE:
    description: Kubernetes has too few GPUs for the pod that are free, healthy and within its quota
    hint: >-
      See nvidia.com/gpu under Allocatable in kubectl describe node. If it is missing or 0, read the
      log of NVIDIA's device plugin on that node. Otherwise other pods hold the GPUs, or they failed
      a health check.
    patterns:
      - "Insufficient nvidia.com/"
      - "requested number of devices unavailable for nvidia.com/"
      - "cannot allocate unhealthy devices nvidia.com/"
      - "Pod was rejected: *nvidia.com/gpu"
      - "OutOfnvidia.com/gpu"
      - "enough resource: nvidia.com/"
      - "OutOfalpha.kubernetes.io/nvidia-gpu"
      - "ExceedsGPUQuota"
      - "meet the gpu request of pod"
  SETUP_MODULE_NOT_LOADED:
    description: one of NVIDIA's kernel modules is missing, or cannot be loaded
    hint: >-
      Run `cuwhy --doctor`. After a kernel update the module must be built again, which needs that
      kernel's headers (see dkms status). Under Secure Boot it must be signed, and nouveau must not
      hold the GPU.
    patterns:
      - "NVIDIA probe routine was not called"
      - "Module nvidia*not found"
      - "could not insert 'nvidia"
      - "Failed to find module 'nvidia"
      - "Unable to load the kernel module 'nvidia"
      - "Unable to load the 'nvidia-drm' kernel module"
      - "Failed to load the NVIDIA kernel module"
      - "Failed to initialize the NVIDIA kernel module"
      - "NVIDIA kernel module missing"
      - "Could not load GPU driver"
      - "Failed to load nvidia-uvm"
      - "Failed to insert module 'nvidia"
      - "could not find module by name='nvidia"
      - "Error running install command *nvidia"
      - "nvidia: disagrees about version of symbol"
      - "nvidia_uvm: Unknown symbol"
      - "nvidia: Unknown symbol"
      - "could not insert module *nvidia*.ko"
      - "nvidia_fs: Unknown symbol"
      - "nvidia_peermem: Unknown symbol"
    wordings:
      - "modprobe nvidia ... non zero exit"
      - "!|not|t ~ load|insert ~ nvidia ~ module|modules"
  SETUP_MODULE_MISMATCH:
    description: >-
      parts of the driver, such as its libraries and its kernel module, are of different releases
    hint: >-
      The driver was updated while the old module stayed loaded: reboot. If that does not help, two
      installs are mixed, and `cuwhy --doctor` shows both.
    patterns:
      - "NVRM: API mismatch"
      - "kernel version * does not match DSO version"
      - "NVIDIA: API mismatch"
      - "Version mismatch detected between the NVIDIA"
  SETUP_MODULE_DOES_NOT_SUPPORT_GPU:
    description: this kernel module does not support this GPU
    hint: >-
      An old GPU needs one of NVIDIA's legacy branches, and one from before Turing needs the
      proprietary module. Blackwell and later need the open module, from a driver as new as the GPU.
    patterns:
      - "requires use of the NVIDIA open kernel modules"
      - "NVRM: *not supported by open"
      - "NVRM: *is not supported by the"
      - "NVRM: *supported through the NVIDIA"
  SETUP_GPU_DID_NOT_START:
    description: the driver could not start or wake a GPU
    hint: >-
      The NVRM lines before it give the reason. Power the machine off and on. Then check the card's
      power cables and seat, turn on Above 4G Decoding in the firmware, and in a virtual machine
      check how the GPU is passed through.
    patterns:
      - "NVRM: *RmInitAdapter failed"
      - "NVRM: *rm_init_adapter failed"
      - "NVIDIA probe routine failed"
      - "Cannot initialize GSP firmware RM"
      - "unexpected WPR2 already up"
      - "This PCI I/O region assigned to your NVIDIA device is invalid"
      - "Failed to initialize the NVIDIA GPU at"
      - "Failed to initialize the NVIDIA graphics device"
      - "Failed to allocate NvKmsKapiDevice"
      - "nvidia: probe of * failed with error"
      - "nvidia *: probe with driver nvidia failed"
      - "nvidia *: Unable to change power state from D3"
      - "NVRM: None of the NVIDIA graphics adapters were initialized"
      - "NVRM: None of the NVIDIA devices were initialized"
      - "Direct firmware load for nvidia/*gsp_ga10x.bin failed"
      - "Direct firmware load for nvidia/*gsp_tu10x.bin failed"
      - "The NVIDIA kernel module does not appear to"
      - "failed to wait for GFW_"
      - "FSP boot cmds failed"
      - "nouveau *: unknown chipset (ffffffff)"
      - "NVRM: request_mem_region failed"
      - "NVRM: *Failed to copy vbios to system memory"
  SETUP_FABRIC_MANAGER:
    description: Fabric Manager, which a machine with NVSwitches needs, cannot run
    hint: >-
      Install the release that is exactly the driver's, start nvidia-fabricmanager, and read
      /var/log/fabricmanager.log. With NVSwitches, CUDA fails with error 802 until then. A machine
      without them does not need the service.
    patterns:
      - "fabric manager NVIDIA GPU driver interface version * match"
      - "Failed to start NVIDIA fabric manager"
      - "request to query NVSwitch device information from NVSwitch driver failed"
      - "Job for nvidia-fabricmanager.service failed"
      - "fabric manager config file item: *invalid value"
  SETUP_NO_PROFILING_PERMISSION:
    description: this user may not read the GPU's performance counters
    hint: >-
      Profile as root, or with CAP_SYS_ADMIN in a container. An administrator can allow all users
      with the module option NVreg_RestrictProfilingToAdminUsers=0.
    patterns: ["ERR_NVGPUCTRPERM -"]
    keywords: ["sufficient privileges ... profiling!"]
  SETUP_CUDA_DID_NOT_START:
    role: wraps
    description: the program could not start CUDA, or one of NVIDIA's libraries
    hint: Run `cuwhy --doctor` where the program ran, in the same environment.
    keywords:
      - "failed to initialize CUDA!"
      - "failed to initialise CUDA!"
      - "failed to init CUDA!"
      - "unable to initialize CUDA!"
      - "could not initialize CUDA!"
      - "cannot initialize CUDA!"
      - "CUDA initialization failed!"
      - "CUDA init failed!"
      - "failed to create CUDA context!"
      - "could not create CUDA context!"
      - "unable to create CUDA context!"
    patterns:
      - "The requested CUDA device could not be loaded"
      - "Failed to create a CUDA device"
      - "Failed to init GPU, disabling device"
      - "CUDA failed to initialize"
      - "CUDA driver initialization failed"
      - "Can't initialize NVML"
      - "CudaSupportError: Error at driver init"
      - "Could not find/initialize a specified accelerator device"
      - "Unable to initialize accelerator for use"
    wordings:
      - "!|not|t ~ initialize|initialise|init|initializing|initialising ~ @"
      - "!|not|t ~ create|creating ~ @ context"
      - "cuinit ~ failed"
      - "failed call to cuinit"
      - "cuda|nvml ~ not ~ initialized|initialised + !"
      - "!|not|t ~ create|creating ~ cublas|cudnn|cusparse|cusolver|curand handle|generator"
      - "@ ~ initialization|initialisation|init|setup ~ failed|failure|error - xorg"
      - "initialization|initialisation of @ failed"
      - "@ ~ !|not|t ~ initialize|initialise|init - trt"
  SETUP_DRIVER_TOO_OLD:
    description: the NVIDIA driver is too old for this program
    hint: >-
      Update the driver, or install a build for a CUDA no newer than the one that nvidia-smi shows.
      `cuwhy --doctor` gives both versions.
    keywords:
      - "NVIDIA driver too old!"
      - "NVIDIA driver is too old!"
      - "CUDA driver too old!"
      - "CUDA driver is too old!"
      - "outdated NVIDIA driver detected!"
    patterns:
      - "NVIDIA Insufficient driver"
      - "The version of the hardware codec driver does not support API"
    wordings:
      - "driver ~ too old + @"
      - "insufficient|outdated ~ driver + @"
      - "nvidia|gpu|cuda driver ~ outdated|insufficient"
      - "requires|need|needs ~ newer ~ nvidia|cuda|gpu driver"
      - "nvidia|cuda|gpu driver does not support ... version|api"
      - "requires ~ minimum driver version + @"
      - "not|t support your current ~ driver + @"
  SETUP_INSTALLER_FAILED:
    description: NVIDIA's installer could not install the driver
    hint: >-
      /var/log/nvidia-installer.log says why. Stop the display server and whatever else uses the
      GPU, and install this kernel's headers. Your distribution's packages are easier to keep
      working.
    patterns:
      - "Installation has failed. *nvidia-installer.log"
      - "An NVIDIA kernel module 'nvidia*' appears to already be loaded"
      - "An NVIDIA kernel module 'nvidia*' appears to be already loaded"
      - "You appear to be running an X server; please exit X before installing"
      - "Install of driver component failed"
    wordings:
      - "!|not ~ install|installing|verify ~ nvidia|gpu driver|drivers"
      - "nvidia|gpu driver ~ install|installation ~ failed"
  SETUP_MODULE_CRASHED:
    description: NVIDIA's kernel module faulted, warned or failed one of its own checks
    hint: >-
      Reboot if CUDA or the display has stopped working, and try another release of the driver. If
      it recurs, send NVIDIA the output of nvidia-bug-report.sh.
    patterns:
      - "RIP: 0010:*[nvidia]"
      - "RIP: 0010:*[nvidia_"
      - "IP: [<*[nvidia]"
      - "SLUB object 'nvidia_stack"
      - "NVRM: nvAssertFailed: "
  SETUP_SUSPEND_FAILED:
    description: the driver refused to suspend, usually since it could not save the GPU's memory
    hint: >-
      Enable the services nvidia-suspend, nvidia-hibernate and nvidia-resume, and suspend through
      systemd. Or unset NVreg_PreserveVideoMemoryAllocations.
    patterns:
      - "NVRM: *PreserveVideoMemoryAllocations module parameter is set"
      - "nv_pmops_suspend+*[nvidia] returns -"
  SETUP_GPU_PACKAGE_MISSING:
    description: a package with the program's GPU code is not installed, or could not be imported
    hint: >-
      Install its build for your CUDA release, in the environment that runs the program. If it is
      the project's own extension, build it first, on a machine where nvcc works, and read that
      build's output.
    patterns:
      - "Failed to load cpm_kernels"
      - "AutoAWQ could not load * kernels extension"
      - "No such operator xformers::"
      - "DLL load failed while importing libtriton"
      - "sgl_kernel] CRITICAL: Could not load any"
      - "CuPy is not correctly installed"
    wordings:
      - "@ ... not|t|cannot be imported"
      - "nameerror name @ is not defined"
      - "module|package @ not found"
      - "importerror ... install ... @"
      - "!|not|t ~ import|importing ~ @ - unresolved"
      - "@ kernels|extension|extensions|ops ... not|t ~ loaded|installed|built|compiled|available"
      - "kernels ... be installed + @"
      - "no module named @ - consider|optional"
      - "no module named ~ @ + ! - consider|optional"
      - "!|not ~ load ~ extension ~ @"
      - "@ kernel is not installed"
      - "xformers|flash_attn|flashinfer|sageattention|cupy|pycuda|pynvml ~ not|t ~ available|installed|found + !"
      - "@ is not compiled|built - into|with|for"
    keywords: ["Cupy is not installed!"]
  SETUP_PACKAGE_NOT_INSTALLABLE:
    description: the package manager could not install a CUDA package or the driver
    hint: >-
      The lines nearby say why. Ask for a release that exists for this system, Python and driver,
      take all of NVIDIA's packages from one source, and use a fresh environment. NVIDIA's wheels
      need a recent pip.
    wordings:
      - "! building wheel for ~ @"
      - "building wheel for @ ... error"
      - "failed to build ... projects ~ @"
      - "no matching distribution found for ~ @"
      - "not find a version that ~ requirement ~ @"
      - "nothing provides ~ @"
      - "@ ... is not installable"
      - "@ ... none of the providers can"
      - "error processing package|archive ... nvidia|cuda|libnvidia"
      - "post link script failed ... @"
      - "failed to pull image ... nvidia"
      - "failed to build @ cu11|cu12|cu13"
      - "requirements to build wheel ... error + @"
      - "not going to be installed + @"
      - "@ ... cannot be installed"
      - "! ~ locate package @"
      - "nothing rprovides ~ @"
      - "failed to install + @ + whl|wheel|package"
      - "failed to fetch + nvidia"
      - "not found + nvidia com compute"
      - "@ ... is installable with the potential options"
      - "not find artifact ... @"
      - "failed to install ... nvidia"
    patterns:
      - "apt-dpkg-install-*nvidia"
      - "apt-dpkg-install-*cuda"
      - "nvidia-*: Depends: *but *to be installed"
      - "cuda-*: Depends: *but *to be installed"
  SETUP_SERVICE_FAILED:
    role: wraps
    description: one of NVIDIA's services or pods does not start
    hint: >-
      Its own log says why: use journalctl -u or kubectl logs --previous. Usually the driver is not
      loaded on that machine, or the container runtime is not NVIDIA's, which `cuwhy --doctor`
      shows.
    wordings:
      - "nvidia ... crashloopbackoff"
      - "nvidia ... init error"
      - "crashloopbackoff ... nvidia"
      - "job for nvidia ~ service failed"
      - "failed to start nvidia"
      - "nvidia ~ service ~ failed with result"
      - "restarting failed container + nvidia"
      - "nvidia|gpu ... runcontainererror|createcontainererror"
      - "gpu feature discovery ... crashloopbackoff|createcontainererror"
      - "cuda|nvidia|gpu ... unexpectedadmissionerror"
  SETUP_DCGM_FAILED:
    description: DCGM could not start, or cannot watch these fields
    hint: >-
      Use a DCGM that is as new as the driver. Profiling fields (DCGM_FI_PROF_) need a data-centre
      GPU and CAP_SYS_ADMIN, and only one profiler can have them at a time.
    patterns:
      - "Error watching fields: "
      - "CacheManager Init Failed"
      - "Failed to start host engine server"
      - "DcgmHostEngineHandler::Init failed"
      - "Error setting watches. Result: "
      - "Profiling module returned an unrecoverable error"
  SETUP_VGPU_FAILED:
    description: the host could not start or run a virtual GPU
    hint: >-
      The host's and the guest's drivers must be of one vGPU branch, and the GPU must support that
      profile and have room for it. journalctl -u nvidia-vgpu-mgr has the details.
    patterns:
      - "nvidia-vgpu-vfio] *start failed"
      - "error: vmiop_log: "
      - "nvidia-vgpu-mgr[#]: cmd: # failed"
  SETUP_SLURM_GPUS_DO_NOT_MATCH:
    description: Slurm's list of a node's GPUs does not fit what the node has
    hint: >-
      Run `cuwhy --doctor` on that node, since a GPU may have dropped out, or the driver may start
      after slurmd. Then compare slurmd -G with gres.conf, and resume the node with scontrol.
    patterns:
      - "gres/gpu count reported lower than configured"
      - "gres/gpu count too low"
      - "can't stat gres.conf file /dev/nvidia"
      - "gres.conf duplicate records for gpu"
      - "Reason=gres/gpu count"
      - "autodetected GPUs are being ignored"
      - "Ignoring file-less GPU"
  SETUP_NEEDS_OTHER_RELEASE:
    description: >-
      the program needs another release of CUDA, of the driver or of one of NVIDIA's libraries
    hint: >-
      The line says which. `cuwhy --doctor` shows the releases that are found here. Install that
      one, or a build of the program for yours.
    wordings:
      - "cuda|cudnn|nccl|tensorrt|cublas|driver ~ or|and higher|newer|later|above|greater + !"
      - "cuda|cudnn|nccl|tensorrt|cublas|nvcc version ~ too old|low|new|high"
      - "requires|require|needs|need ~ cuda|cudnn|nccl|tensorrt|cublas version + !"
      - "requires|require|needs|need at least cuda|cudnn|nccl|tensorrt + !"
      - "@ ~ version|versions ~ mismatch|incompatible|inconsistent|conflict"
      - "incompatible|inconsistent|conflicting|mismatched|unsupported|wrong ~ cuda|cudnn|nvidia|tensorrt|nccl ~ version|versions|installs|driver|toolkit|runtime"
      - "cuda|cudnn|nccl|tensorrt version ... not match|compatible"
      - "found cuda ~ but ~ requires|needs"
      - "not built with cuda + version"
      - "not supported with this cuda driver|version|runtime"
    patterns:
      - "FlashAttention is only supported on CUDA #"
      - "Could NOT find CUDA: Found unsuitable version"
      - "Could NOT find CUDAToolkit: Found unsuitable version"
  SETUP_MODULE_IN_USE:
    description: NVIDIA's kernel module, or a GPU, cannot be removed while it is in use
    hint: >-
      Stop the display server, nvidia-persistenced and every process that `sudo fuser -v
      /dev/nvidia*` shows. Remove nvidia_drm, nvidia_modeset and nvidia_uvm before nvidia.
    patterns:
      - "Module nvidia* is in use"
      - "NVRM: Attempting to remove device * with non-zero usage count"
  SETUP_VGPU_UNLICENSED:
    description: the virtual GPU has no licence, so it will be slowed or refuse CUDA
    hint: >-
      In the guest, journalctl -u nvidia-gridd gives the reason. Check its client token, its clock,
      and that it can reach the licence server.
    patterns:
      - "nvidia-gridd*Failed to acquire"
      - "nvidia-gridd*Invalid feature type requested"
      - "License Status : Unlicensed"
      - "License Status   *: Unlicensed"
  SETUP_GPU_SETTING_REFUSED:
    description: the driver refused to change one of the GPU's settings, or to reset it
    hint: >-
      Most need root, and some exist only on data-centre GPUs. nvidia-smi -q lists the clocks and
      power limits that this one allows.
    patterns:
      - "is not a valid power limit which should be between"
      - "Changing power management limit is not supported"
      - "Setting applications clocks is not supported"
      - "Setting locked GPU clocks is not supported"
      - "Resetting GPU *is not supported"
      - "Unable to enable MIG Mode"
      - "XNVCtrl SetAttr(*) failed"
      - "The current user does not have permission to change clocks"
      - "The following GPUs could not be reset"
  SETUP_GPU_STOPPED_ANSWERING:
    description: the driver waited for the GPU, and it did not answer
    hint: >-
      Look for an Xid before it. Stop the GPU's users and reset it (nvidia-smi -r), or reboot. If it
      recurs, try another release of the driver.
    patterns:
      - "Error while waiting for GPU progress"
      - "Idling display engine timed out"
      - "RC watchdog: GPU is probably locked"
  SETUP_NO_NVIDIA_SMI:
    description: nvidia-smi is not installed here, or is not on PATH
    hint: >-
      It comes with the driver, so a container gets it only with a GPU (--gpus all). Under WSL it is
      in /usr/lib/wsl/lib. `cuwhy --doctor` shows whether the driver is there.
    patterns:
      - "nvidia-smi: *not found"
      - 'nvidia-smi": executable file not found'
      - "Command 'nvidia-smi' not found"
      - "No such file or directory: 'nvidia-smi'"
      - "nvidia-smi' is not recognized as"
      - "nvidia-smi: No such file"
  SETUP_CUDNN_NEEDS_ZLIB:
    description: cuDNN cannot find zlibwapi.dll, which it needs on Windows
    hint: Put a 64-bit zlibwapi.dll in a folder on PATH, or use cuDNN 9, which does not need it.
    patterns: ["Could not locate zlibwapi.dll"]
  SETUP_XORG_LACKS_DRIVER:
    description: the X server could not load NVIDIA's display driver, or its GLX module
    hint: >-
      Install the driver's X.Org package, of the same release as the kernel module, and check
      ModulePath in the X configuration. It is harmless if another driver is meant to run the
      display.
    patterns: ['Failed to load module "nvidia"']
  SETUP_GPU_HELD_BY_OTHER_DRIVER:
    description: another kernel driver, such as nouveau or vfio-pci, holds the GPU
    hint: >-
      lspci -k shows which. Blacklist nouveau, or take the GPU out of vfio-pci's ids, then rebuild
      the initramfs and reboot. For a GPU that is passed to a virtual machine, vfio-pci is right.
    patterns: ["Nouveau kernel driver is currently in use", "NVRM: GPU * is already bound to"]
  SETUP_REPOSITORY_KEY:
    description: apt lacks the key of NVIDIA's package repository, or is given two settings for it
    hint: >-
      For CUDA's repository install NVIDIA's cuda-keyring package. Keep only one entry for each of
      NVIDIA's repositories in /etc/apt/sources.list and /etc/apt/sources.list.d.
    patterns:
      - "NO_PUBKEY A4B469963BF863CC"
      - "NO_PUBKEY DDCAE044F796ECB0"
      - "Signed-By regarding source https://nvidia.github.io"
      - "Signed-By regarding source https://developer.download.nvidia.com"
  SETUP_INFOROM_CORRUPTED:
    description: the GPU's infoROM, its store for settings and error counts, is corrupt
    hint: >-
      Power the machine off and on. If the warning stays, send the card's vendor the output of
      nvidia-bug-report.sh.
    patterns: ["infoROM is corrupted"]
  SETUP_IMAGE_NOT_FOUND:
    description: the registry gave no nvidia/cuda image with that tag
    hint: >-
      NVIDIA deletes the images of old releases. Choose a tag that it still lists, with all three
      parts of the version.
    patterns:
      - "resolve source metadata for *nvidia/cuda:*not found"
      - "manifest for nvidia/cuda:* not found"
