# The reasons that NCCL gives in its NCCL WARN lines, and after "Last error:".
format: 1
title: NCCL warning
number: 63
command_only: true
codes:
  NCCL_NO_SHARED_MEMORY:
    description: NCCL could not get a shared memory segment in /dev/shm
    hint: >-
      A container has only 64 MB there by default. Give it more with --shm-size=1g or --ipc=host, or
      in Kubernetes mount an emptyDir with medium Memory on /dev/shm. If the segment was not found,
      the ranks on one host do not share /dev/shm, or systemd's RemoveIPC emptied it.
    patterns:
      - "Error while creating shared memory segment"
      - "Error while attaching to shared memory segment"
      - "failed to extend /dev/shm/nccl"
      - "Call to posix_fallocate failed"
      - "posix_fallocate failed : No space left"
      - "failed to create shared memory file*nccl"
      - "Could not map /dev/shm/nccl"
  NCCL_CANNOT_CONNECT:
    description: NCCL could not open a connection to another rank
    hint: >-
      Either that rank has already died, so read its log, or NCCL chose a network that does not
      reach it, such as docker0. Name the right one in NCCL_SOCKET_IFNAME on every node, and let any
      port through the firewall between the nodes.
    patterns:
      - "NCCL WARN Call to connect failed"
      - "NCCL WARN Call to connect returned"
      - "NCCL WARN Connect to * failed"
      - "NCCL WARN Net : Connect to * failed"
      - "socketStartConnect: Connect to"
      - "socketStartConnect: exceeded"
      - "socketPollConnect: Connect to"
      - "socketPollConnect: connect"
      - "socketPollConnect: exceeded"
      - "socketPollConnect poll() returned"
      - "NCCL WARN *: connect to * failed"
      - "NCCL WARN *: connect to * exceeded error retry"
      - "NCCL WARN *: connect returned * exceeded error retry"
      - "ncclOsSocketPollConnect to * failed"
  NCCL_PEER_CLOSED_CONNECTION:
    role: follows
    description: the connection to another rank was closed or lost, usually since that rank ended
    hint: >-
      This is only a consequence. Find the rank that ended first: the message names its host. If its
      log just stops, look there for the kernel's OOM killer or a time limit.
    patterns:
      - "NCCL WARN *Connection reset by peer"
      - "NCCL WARN *Broken pipe"
      - "socketProgressOpt: Call to * failed"
      - "ncclOsSocketProgressOpt: Call to * failed"
      - "NCCL WARN *Connection closed by remote peer"
      - "socketProgress: Connection closed by remote peer"
      - "Net : Connection closed by remote peer"
      - "Socket : Connection closed by remote peer"
      - "socket.h:# WARN Connection closed by remote peer"
  NCCL_NO_INTERFACE:
    description: NCCL found no network interface that it may use
    hint: >-
      Set NCCL_SOCKET_IFNAME to an interface that `ip addr` shows on this node or in this container,
      or unset it.
    patterns:
      - "Bootstrap : no socket interface found"
      - "NET/Socket : no interface found"
      - "NET/Socket : No usable listening interface"
      - "NET/IB : No IP interface found"
      - "No interface found in the same subnet as remote address"
  NCCL_NETWORK_NOT_FOUND:
    description: the network that NCCL_NET names is not available
    hint: >-
      Install that network's plug-in where the loader finds it, or unset NCCL_NET. NCCL_DEBUG=INFO
      shows why the plug-in was passed over.
    patterns: ["NCCL WARN Error: network * not found"]
  NCCL_IB_COMPLETION_ERROR:
    description: a transfer over InfiniBand or RoCE failed
    hint: >-
      Status 12 means that the peer did not answer: see first whether that rank died. If not, test
      the link with ib_write_bw, and on RoCE check NCCL_IB_GID_INDEX. Status 4 often means that ACS
      or the IOMMU blocks GPUDirect RDMA. Status 5 only follows an earlier error.
    patterns:
      - "NET/IB : Got completion"
      - "NET/IB: Got completion"
      - "NET/IB: Got CQE with error"
  NCCL_IB_FATAL_EVENT:
    description: an InfiniBand or RoCE adapter reported a fault
    hint: >-
      Check the port with ibstat, and the kernel's log on that node. A link that goes down and up
      points to its cable or switch.
    patterns:
      - "NET/IB : *async fatal event"
      - "NET/IB : *Got async event : port error"
      - "NET/IB : *Got async event : local"
      - "communicator encountered a fatal error (detected in"
  NCCL_IB_CANNOT_REGISTER:
    description: NCCL could not register memory, or create a queue, for InfiniBand or RoCE
    hint: >-
      Make the limit on locked memory unlimited where the job runs: ulimit -l, or --ulimit
      memlock=-1 for Docker. For GPU memory, check that nvidia-peermem is loaded. NCCL_IB_DISABLE=1
      falls back to sockets.
    patterns:
      - "Call to ibv_reg_mr failed"
      - "Call to ibv_reg_mr_iova2 failed"
      - "Call to ibv_reg_dmabuf_mr failed"
      - "Call to ibv_create_qp failed"
      - "Call to ibv_create_cq failed"
  NCCL_IB_CANNOT_CONNECT:
    description: NCCL could not connect two InfiniBand or RoCE adapters
    hint: >-
      Name adapters that can reach each other in NCCL_IB_HCA, all of one kind of link. On RoCE check
      NCCL_IB_GID_INDEX against show_gids.
    patterns:
      - "Call to ibv_modify_qp failed"
      - "NET/IB : Attempted to connect incompatible devices"
      - "NET/IB : Remote * device is incompatible"
  NCCL_DUPLICATE_GPU:
    description: two ranks of one communicator use the same GPU
    hint: >-
      Start no more ranks on a node than it has visible GPUs, and have each choose its own before
      the first collective, as torch.cuda.set_device(local_rank) does.
    patterns: ["Duplicate GPU detected", "Multiple Ranks are using the same GPU"]
  NCCL_RANKS_DISAGREE:
    description: the ranks disagree about the job, or about a message's size
    hint: >-
      Run the same NCCL version with the same NCCL_ variables on every node, give each process its
      own rank, and check that all make the same calls with the same counts.
    patterns:
      - "Mismatched NCCL version detected"
      - "Bootstrap Root : mismatch in"
      - "Bootstrap Root : rank # of # ranks has already checked in"
      - "Message truncated : received"
      - "message truncated : receiving"
      - "collective mismatch error"
  NCCL_NVLS_FAILED:
    description: NCCL could not set up multicast over the NVSwitches
    hint: >-
      Check that Fabric Manager runs, and read its log. After it restarts, the GPUs need a reset.
      NCCL_NVLS_ENABLE=0 runs without multicast.
    patterns: ["Failed to bind NVLink SHARP"]
  NCCL_PEER_ACCESS_FAILED:
    description: NCCL could not reach one GPU's memory from another
    hint: >-
      See in nvidia-smi topo -p2p r whether these GPUs allow it. NCCL_P2P_DISABLE=1 goes through
      host memory instead.
    patterns:
      - "NCCL WARN failed to peer with device"
      - "NCCL WARN failed to open CUDA IPC handle"
      - "NCCL WARN P2P is disabled between NVLINK connected GPUs"
  NCCL_NO_GPU_MEMORY:
    causes: [memory]
    description: NCCL could not allocate GPU memory for its buffers
    hint: >-
      It allocates outside the framework's pool, at the first collective of each communicator. Leave
      more memory free, and check that the ranks are not all on GPU 0.
    patterns: ["Failed to CUDA calloc", "Failed to CUDA malloc"]
  NCCL_LOGGED_WARNING:
    role: wraps
    description: NCCL logged a warning that tells of a failure
    hint: >-
      If the job failed, the first NCCL WARN of any rank usually gives the reason. NCCL_DEBUG=INFO
      shows what led to it.
    wordings: ["nccl warn + !|invalid|timeout|mismatch"]
  NCCL_IB_CANNOT_OPEN:
    description: NCCL could not open or set up an InfiniBand or RoCE adapter
    hint: >-
      Check that ibv_devinfo works where the job runs. A container needs the devices in
      /dev/infiniband. NCCL_IB_DISABLE=1 falls back to sockets.
    patterns:
      - "Call to ibv_open_device failed"
      - "NET/IB : Unable to open device"
      - "Call to ibv_alloc_pd failed"
  NCCL_MNNVL_FAILED:
    description: NCCL found NVLink between the nodes, and could not use it
    hint: >-
      Check that nvidia-imex runs on every node (nvidia-imex-ctl -N), and that the job can open a
      channel in /dev/nvidia-caps-imex-channels. NCCL_MNNVL_ENABLE=0 runs without it.
    patterns: ["MNNVL *is available but not working on this system"]
  NCCL_NO_ALGORITHM:
    description: none of the algorithms and protocols that NCCL may use can run this collective
    hint: Unset NCCL_ALGO and NCCL_PROTO, also in /etc/nccl.conf, or allow more in them.
    patterns: ["no algorithm/protocol available", "No algorithm/protocol available"]
