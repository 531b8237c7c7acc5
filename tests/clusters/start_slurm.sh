#!/bin/bash
# Runs a two-node Slurm on loopback until it is sent SIGTERM. Needs root and Debian's slurmctld, slurmd and munge.
#   tests/clusters/start_slurm.sh DIR [FIRST_PORT] &   then   export SLURM_CONF=DIR/slurm.conf
set -eu
dir=$1 port=${2:-16817}
mkdir -p "$dir"/{state,n1,n2}
head -c 1024 /dev/urandom > "$dir/munge.key"
chmod 600 "$dir/munge.key"
cat > "$dir/slurm.conf" <<CONF
ClusterName=loopback
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=$port
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$dir/munge.socket,cred_expire=5
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/%n
SlurmctldPidFile=$dir/slurmctld.pid
SlurmdPidFile=$dir/%n.pid
SlurmctldLogFile=$dir/slurmctld.log
SlurmdLogFile=$dir/%n.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0,bf_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=n1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=$((port + 1)) CPUs=2
NodeName=n2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=$((port + 2)) CPUs=2
PartitionName=main Nodes=n1,n2 Default=YES State=UP
CONF
export SLURM_CONF=$dir/slurm.conf PATH=$PATH:/usr/sbin
trap 'kill $(jobs -p); wait' EXIT
munged --foreground --force --key-file="$dir/munge.key" --socket="$dir/munge.socket" \
    --pid-file="$dir/munge.pid" --seed-file="$dir/munge.seed" 2> "$dir/munge.log" &
until [ -S "$dir/munge.socket" ]; do sleep 0.1; done
slurmctld -D -c 2> /dev/null &
slurmd -D -N n1 2> /dev/null &
slurmd -D -N n2 2> /dev/null &
wait
