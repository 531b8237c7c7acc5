# Copy this file and fill in your site's names. docs/clusters.md explains each key.
kind: slurm
partition: gpu
# account: my-lab
time: "04:00:00"
nodes: 2
cpus: 32  # on each node, as are gpus and memory
gpus: 4
memory: 256G
setup:  # shell lines that run first
  - export TOKENIZERS_PARALLELISM=false
  # - module load cuda
