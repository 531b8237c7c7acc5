# The cluster of cluster.yaml, reached through the tunnel that `ray dashboard cluster.yaml` opens.
kind: ray
address: http://127.0.0.1:8265
# What it can grow to. For a cluster of fixed size, leave these out: the nodes that are up are counted.
nodes: 8
cpus: 48
gpus: 4
