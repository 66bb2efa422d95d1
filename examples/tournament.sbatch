#!/usr/bin/env bash
# Plays one shard of a tournament in each task of a Slurm job array:
#
#   sbatch --array=1-20 tournament.sbatch results --bots bots --games 100 --sandbox
#   seabattle report results/*.jsonl --html results.html
#
# With "grade" as its first argument it grades a class instead, and the last task writes the results:
#
#   sbatch --array=1-20 tournament.sbatch grade lab.zip --out results
#
# Otherwise the first argument is a folder for the shards, and the rest go to `seabattle tournament`, which
# must be on PATH. Submitting the same command again plays only what is missing. To run some tasks
# alone, as with --array=3,7, give the number of shards too: --export=ALL,SHARDS=20.
#
# Each core plays one game at a time. Its memory is for two sandboxed bots of 1 GiB each, their
# temporary files and the referee. Without this request, many clusters give a task a whole node's.
#
#SBATCH --job-name=seabattle
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=3G
#SBATCH --output=seabattle-%A-%a.log
#SBATCH --requeue
#SBATCH --signal=B:TERM@30
set -euo pipefail

folder=${1:?usage: sbatch --array=1-N tournament.sbatch FOLDER [tournament options]}
shift
shard=${SLURM_ARRAY_TASK_ID:?submit this with --array=1-N}
shards=${SHARDS:-$SLURM_ARRAY_TASK_MAX}

if [[ $folder == grade && " $*" == *" --out"* ]]; then
  exec seabattle grade "$@" --shard "$shard/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}"
fi

mkdir -p "$folder"
exec seabattle tournament "$@" --shard "$shard/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --record "$folder/shard-$shard-of-$shards.jsonl"
