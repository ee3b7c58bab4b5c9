#!/usr/bin/env bash
# Times sweeps with next to no training in them, on two local threads and on the test cluster, for docs/spark.md.
# It needs the SPARK_HOME that the Maven profile spark makes.
set -euo pipefail
cd "$(dirname "$0")/../../../.."

./descent --version >/dev/null 2>&1 # Any build comes before the timing.
work=$(mktemp -d)
export SPARK_HOME=$PWD/spark-adapter/target/spark-home SPARK_CONF_DIR=$work/conf SPARK_LOCAL_IP=127.0.0.1
coproc { exec launcher/src/test/spark/cluster.sh "${1:-17077}" "$work"; }
trap 'kill "$COPROC_PID"; wait; rm -rf "$work"' EXIT
read -r master <&"${COPROC[0]}"

# Every run stops after one epoch. A large budget makes a pack look long, and so gives it a task of its own.
sweep() {
    local trials=$1 budget=$2 TIMEFORMAT=' %1R s'
    cat >"$work/study.json" <<JSON
{"datasets": [{"use": "uci", "task": "iris"}], "rules": [{"use": "online", "rates": [0.1]}], "reporters": [],
 "trials": $trials, "stop": {"epochs": $budget, "holdoutAccuracy": 0.01}}
JSON
    for where in "--threads=2" "--executor=spark --master=$master"; do
        rm -rf "$work/out"
        printf '%s runs, budget %s, %s:' "$trials" "$budget" "${where% *}"
        # shellcheck disable=SC2086 # $where is a list of options.
        time ./descent run "$work/study.json" --out "$work/out" $where >"$work/log" 2>&1
    done
}

sweep 1 1
sweep 16000 1
sweep 16000 1000000
