#!/usr/bin/env bash
# Runs examples/tournament.sbatch on a one-node Slurm of its own. It needs root and a finished
# build, so it is not among the default tests. The cluster lives in new network and process
# namespaces: it has only loopback, and ends with this script.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD

if [[ ${1:-} != --inside ]]; then
  source cmake/packages.sh
  install_missing slurmctld slurmd slurm-client munge iproute2
  exec unshare --net --uts --pid --fork --mount-proc --kill-child tests/outside/slurm.sh --inside
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"
ip link set lo up
# With no address but 127.0.0.1, the resolver takes IPv4 for unconfigured and Slurm cannot start.
ip address add 127.0.0.2/8 dev lo
hostname localhost

export SLURM_CONF=$work/slurm.conf PATH=$root/build/bin:$PATH
cat >slurm.conf <<CONF
ClusterName=seabattle
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$work/munge.socket
SlurmUser=root
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
ReturnToService=2
MailProg=/bin/true
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8192
PartitionName=all Nodes=ALL Default=YES
CONF
mkdir state spool
mungekey --create --keyfile munge.key
munged --force --socket "$work/munge.socket" --key-file "$work/munge.key" \
  --pid-file "$work/munged.pid" --log-file "$work/munged.log" --seed-file "$work/munged.seed"
slurmctld -D >slurmctld.log 2>&1 &
slurmd -D >slurmd.log 2>&1 &

for _ in {1..60}; do
  [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]] && break
  sleep 1
done

submit() {
  timeout 300 sbatch --wait "$@" "$root/examples/tournament.sbatch" results \
    easy medium "python3 $root/examples/starter_bot.py" --games 12 || {
    tail ./*.log
    exit 1
  }
}

submit --array=1,2,4 --export=ALL,SHARDS=4
seabattle report results/*.jsonl | grep 'missing 9 games: no game of shard 3'
submit --array=1-4
seabattle report results/*.jsonl
seabattle report results/*.jsonl --json | grep -q '"games":36,"duplicates":0,"missing":\[\]'
echo "Slurm played all 36 games, each once."

mkdir class
for name in ann bob eve; do cp "$root/examples/starter_bot.py" "class/$name.py"; done
timeout 300 sbatch --wait --array=1-3 "$root/examples/tournament.sbatch" grade class --out graded \
  --games 2
[[ $(grep -c ',passed,' graded/grades.csv) == 3 ]]
echo "Slurm graded the class in three shards."
