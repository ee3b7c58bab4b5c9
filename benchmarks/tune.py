#!/usr/bin/env python3
"""Compares the test accuracy of descent tune with that of scikit-learn's MLPClassifier.

Usage: tune.py BUDGET SEEDS 'FILE [OPTION...]'...      such as: tune.py 10 3 'letter.csv --target 1'
"""
import shlex
import shutil
import statistics
import sys

from tools import DESCENT, SCRATCH, head, output, peer, read_runs, row, timed


def main(budget, seeds, files):
    head("File", "tune", "Seconds", "scikit-learn", "Seconds")
    for file, *options in map(shlex.split, files):
        out, scores, seconds = SCRATCH / "tuned", [], []
        for seed in range(1, seeds + 1):
            shutil.rmtree(out, ignore_errors=True)
            seconds.append(timed([DESCENT, "tune", file, *options, "--budget", budget, "--seed", seed, "--out", out], cores=2))
            scores.append(float(read_runs(out)[0]["test_accuracy"]))
        inspection = SCRATCH / "inspection.json"
        inspection.write_text(output([DESCENT, "inspect", file, *options, "--json"]))
        theirs = peer("mlp_peer.py", file, inspection, seeds, cores=2)
        row(file.split("/")[-1], f"{statistics.mean(scores):.1%}", f"{statistics.mean(seconds):.1f}", f"{theirs['accuracy']:.1%}",
            f"{theirs['seconds']:.1f}")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        raise SystemExit(__doc__)
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3:])
