#!/usr/bin/env python3
"""Times every command, and the library, from start to exit, on inputs that are drawn anew each time.

Usage: commands.py [tiny] [long] [wide] [many]      (default: all)
"""
import json
import os
import random
import shutil
import sys
from dataclasses import dataclass

from tools import DESCENT, HERE, SCRATCH, head, output, row, timed

INSTALLED = HERE.parent / "launcher/target/stage/descent"
RATES = [0.1, 0.01]


@dataclass(frozen=True)
class Input:
    rows: int
    numbers: int
    words: int
    trials: int
    epochs: int
    sizes: tuple = (1, 100)


INPUTS = {
    "tiny": Input(100, 4, 1, trials=2, epochs=10),
    "long": Input(1_000_000, 36, 4, trials=2, epochs=1),
    "wide": Input(4_000, 3_000, 0, trials=2, epochs=5),
    "many": Input(100, 4, 1, trials=25, epochs=20, sizes=tuple(range(1, 1001))),
}


def write_table(file, shape):
    """Numbers, one in a hundred of them missing, then words. The first three numbers tell which of eight classes it is."""
    numbers = [f"{random.gauss(0, 1):.4f}" for _ in range(99_000)] + [""] * 1_000
    with open(file, "w") as out:
        print(*(f"x{i}" for i in range(shape.numbers + shape.words)), "class", sep=",", file=out)
        for _ in range(shape.rows):
            cells = random.choices(numbers, k=shape.numbers) + random.choices(["red", "green", "blue"], k=shape.words)
            out.write(",".join(cells) + "," + "".join("n" if cell.startswith("-") else "p" for cell in cells[:3]) + "\n")


def library(*arguments):
    """The command for a program that embeds Descent, with the Java options that the manual advises."""
    tools = os.path.join(os.environ["JAVA_HOME"], "bin", "") if os.environ.get("JAVA_HOME") else ""
    jars = [INSTALLED / "lib/*", INSTALLED / "plugins/datasets-file.jar", INSTALLED / "plugins/rules-classic.jar"]
    path = os.pathsep.join(map(str, [SCRATCH, *jars]))
    output([tools + "javac", "-cp", path, "-d", SCRATCH, HERE / "library/src/main/java/descent/benchmark/Embedded.java"], cores=2)
    return [tools + "java", "--add-modules=jdk.incubator.vector", "-XX:ObjectAlignmentInBytes=64", "-cp", path, "descent.benchmark.Embedded", *arguments]


def measure(shape):
    table, manifest, out, model = (SCRATCH / name for name in ["table.csv", "manifest.json", "out", "model.json"])
    write_table(table, shape)
    manifest.write_text(json.dumps({
        "trials": shape.trials, "datasets": [{"use": "file", "path": str(table)}], "network": {"hidden": 64},
        "rules": [{"use": "mini-batch", "size": shape.sizes}], "rates": RATES, "stop": {"epochs": shape.epochs}}))
    commands = {
        "`inspect`": [DESCENT, "inspect", table],
        "`plan`": [DESCENT, "plan", manifest],
        "`run`": [DESCENT, "run", manifest, "--out", out],
        "`run`, all stored": [DESCENT, "run", manifest, "--out", out],
        "`report`": [DESCENT, "report", out],
        "`export` to JSON": [DESCENT, "export", out, "-o", model],
        "`export` to ONNX": [DESCENT, "export", out, "-o", SCRATCH / "model.onnx"],
        "`predict`": [DESCENT, "predict", model, table, "-o", SCRATCH / "predictions.csv", "--force"],
        "`tune --budget 10`": [DESCENT, "tune", table, "--budget", 10, "--out", out / "tuned"],
        "Library: the runs of `run`": library("train", table, shape.trials, shape.epochs, *shape.sizes),
    }
    shutil.rmtree(out, ignore_errors=True)
    cells = {name: f"{timed(command, cores=2):.1f} s" for name, command in commands.items()}
    cells["Library: `predict` of one row"] = output(library("predict", shape.numbers), cores=2).strip() + " µs"
    return cells


def main(names):
    output([DESCENT, "--version"], cores=2)
    results = [measure(INPUTS[name]) for name in names]
    head("Command", *names)
    for command in results[0]:
        row(command, *(cells[command] for cells in results))
    head("Command", "Seconds")
    for words in (["--help"], ["plugins"], ["schema"], ["completion"], ["plugins", "check", INSTALLED / "plugins/rules-rprop.jar"]):
        row(f"`{' '.join(words[:2])}`", f"{timed([DESCENT, *words], cores=2):.1f}")


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(INPUTS):
        raise SystemExit(__doc__)
    main(sys.argv[1:] or list(INPUTS))
