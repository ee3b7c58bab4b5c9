#!/usr/bin/env python3
"""Kills a sweep at 50 random moments, lets it finish, and checks that its results equal those of an unbroken one."""
import random
import signal
import subprocess

from tools import read_runs, run, timed, write_manifest

KILLS = 50
SWEEP = {
    "trials": 400,
    "datasets": [{"use": "uci", "task": ["iris", "vehicle"]}],
    "rules": [{"use": "momentum"}, {"use": "adam", "over": {"use": "mini-batch", "size": 20}}],
    "rates": [0.03, 0.01],
    "stop": {"epochs": 150},
}


def numbers(runs):
    return [{**each, "seconds": None} for each in runs]


def main():
    whole, _ = run(SWEEP, cores=2)
    command, out = write_manifest(SWEEP)
    kills = finished = 0
    while kills < KILLS:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            assert process.wait(random.uniform(0.2, 3)) == 0
            assert numbers(read_runs(out)) == numbers(whole)
            finished += 1
            write_manifest(SWEEP)
        except subprocess.TimeoutExpired:
            process.send_signal(signal.SIGKILL)
            process.wait()
            kills += 1
    timed(command, cores=2)
    assert numbers(read_runs(out)) == numbers(whole)
    print(f"After {kills} kills, {finished + 1} finished sweeps of {len(whole):,} runs each equal the unbroken one.")


if __name__ == "__main__":
    main()
