# For `ray up` on machines that are yours alone: `ray stop` ends every Ray process of the user on a machine.
# They need glare-ray on the PATH of a login shell, and the store and HF_HOME on a shared file system.
cluster_name: glare
provider:
  type: local
  head_ip: REPLACE-HEAD
  worker_ips: [REPLACE-WORKER-1, REPLACE-WORKER-2]
auth: {ssh_user: REPLACE-USER}
min_workers: 2
max_workers: 2
file_mounts:
  ~/.ray/auth_token: ~/.ray/auth_token  # from `ray get-auth-token --generate`
setup_commands: []
head_setup_commands: []
head_start_ray_commands:
  - ray stop
  - >-
    RAY_AUTH_MODE=token ray start --head --port=6379 --autoscaling-config=~/ray_bootstrap_config.yaml
    --dashboard-host=127.0.0.1 --disable-usage-stats
worker_start_ray_commands:
  - ray stop
  - RAY_AUTH_MODE=token ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats
