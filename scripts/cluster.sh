#!/usr/bin/env bash
# cluster.sh PROGRAM
# Runs the recipes of docs/clusters.md with GNU parallel and with a one-node Slurm of its own. The joined results must
# equal those of one process. `./run soak cluster` installs what this needs, and gives it the build that needs no desktop.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

page=$PWD/docs/clusters.md
folder=$(mktemp -d)
daemons=()
trap 'kill "${daemons[@]}" 2>/dev/null || true; wait; rm -rf "$folder"' EXIT
mkdir "$folder"/{bin,state,spool,parallel,slurm}
cp "$1" "$folder/bin/throng"
cd "$folder"
export PATH=$folder/bin:$PATH THRONG_DATA_DIR=$folder/data SLURM_CONF=$folder/slurm.conf PARALLEL_HOME=$folder

start_slurm() {
  mungekey --create --keyfile "$folder/munge.key"
  munged --foreground --force --key-file "$folder/munge.key" --socket "$folder/munge" --pid-file "$folder/munge.pid" \
    --seed-file "$folder/munge.seed" 2>munge.log &
  daemons+=($!)
  cat >slurm.conf <<END
ClusterName=throng
SlurmctldHost=$(hostname -s)(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$folder/munge
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES State=UP
END
  sleep 1
  slurmctld -D 2>slurmctld.log &
  daemons+=($!)
  slurmd -D -N localhost 2>slurmd.log &
  daemons+=($!)
  for _ in {1..30}; do
    [ "$(sinfo --noheader --format %t 2>/dev/null)" != idle ] || return 0
    sleep 1
  done
  give_up "Slurm did not start: $(tail -n 5 ./*.log)"
}

# Prints the page's nth block of shell.
recipe() { awk -v wanted="$1" '/^```/ { inside = /^```sh/ && ++seen == wanted; next } inside' "$page"; }

# All but the times.
facts() { jq --compact-output '.results[] | [.workload, .monsters, .ticks, .seed, .hash, .model]' "$@"; }

check() {
  diff <(sort games.jsonl) <(sort ../games.jsonl)
  diff <(throng report densities.json --json | facts) <(facts ../densities.json)
  [ -s games/index.html ] && [ -s densities/index.html ]
  echo "With $1, $(wc -l <games.jsonl) games and $(facts densities.json | wc -l) densities equal those of one process."
}

throng sweep night --seeds 1..8 --json >games.jsonl 2>/dev/null
throng bench social_force --monsters 2000 --set ordered=true --set density=0.5,1,2,4 --json >densities.json 2>/dev/null

(cd parallel && { recipe 1 && recipe 2; } | sh -e >/dev/null 2>&1 && check "GNU parallel")

start_slurm
cd slurm
recipe 3 >seeds.sh
recipe 4 >densities.sh
# This node has no GPU to ask for.
recipe 5 | sed 's/ --gpus=1//' | timeout 900 sh -e >/dev/null
check Slurm
