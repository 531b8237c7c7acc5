# A Ray cluster on AWS with GPU workers that come and go. Fill in each REPLACE; docs/clusters.md has the steps.
# No node gets a public address, and Ray opens no port of its own accord: reach the subnet through your VPN or bastion.
cluster_name: glare
max_workers: 8
upscaling_speed: 8
idle_timeout_minutes: 10
provider: {type: aws, region: us-west-2, use_internal_ips: true, cache_stopped_nodes: false}
auth: {ssh_user: ubuntu}
head_node_type: head
available_node_types:
  head:
    resources: {CPU: 0}  # It only coordinates.
    node_config:
      InstanceType: m6i.2xlarge
      <<: &private
        ImageId: ami-REPLACE  # Ubuntu with NVIDIA's driver, an NFS client, and Python 3.11 or later
        BlockDeviceMappings: [{DeviceName: /dev/sda1, Ebs: {VolumeSize: 200, Encrypted: true}}]
        NetworkInterfaces:
          # The group should admit its own members, and SSH from your network alone.
          - {DeviceIndex: 0, SubnetId: subnet-REPLACE, Groups: [sg-REPLACE], AssociatePublicIpAddress: false}
  gpu:
    min_workers: 0
    max_workers: 8
    resources: {CPU: 48, GPU: 4}
    node_config: {InstanceType: g6e.12xlarge, <<: *private}
file_mounts:
  ~/dist: ./dist  # from `pip wheel --no-deps -w dist .`
  ~/.ray/auth_token: ~/.ray/auth_token  # from `ray get-auth-token --generate`
setup_commands:
  - sudo mkdir -p /shared && (mountpoint -q /shared || sudo mount -t nfs4 fs-REPLACE.efs.us-west-2.amazonaws.com:/ /shared)
  - python3 -m venv ~/venv && DS_BUILD_OPS=0 ~/venv/bin/pip install ~/dist/*.whl boto3 deepspeed ninja
  - grep -q glare ~/.profile || echo 'export PATH=~/venv/bin:$PATH HF_HOME=/shared/hf RAY_AUTH_MODE=token  # glare' >> ~/.profile
head_start_ray_commands:
  - ray stop
  - >-
    RAY_AUTH_MODE=token ray start --head --port=6379 --autoscaling-config=~/ray_bootstrap_config.yaml
    --dashboard-host=127.0.0.1 --disable-usage-stats
worker_start_ray_commands:
  - ray stop
  - RAY_AUTH_MODE=token ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats
