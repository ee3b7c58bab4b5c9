#!/usr/bin/env python3
"""Times inspect, run and predict on CSV files of 100,000 and 1,000,000 rows by 50 columns, in small heaps."""
import random

from tools import DESCENT, SCRATCH, head, output, row, timed, write_manifest

COLUMNS = 50


def write(file, rows):
    dice = random.Random(1)
    values = [f"{dice.gauss(0, 1):.4f}" for _ in range(100_000)]
    with open(file, "w") as out:
        print(*(f"x{i}" for i in range(COLUMNS)), "class", sep=",", file=out)
        for _ in range(rows):
            cells = dice.choices(values, k=COLUMNS)
            out.write(",".join(cells) + (",yes\n" if float(cells[0]) * float(cells[1]) > 0 else ",no\n"))


def main():
    head("Rows", "MB", "inspect, 1 GB heap", "run, one epoch, 1 GB heap", "predict, 256 MB heap")
    file, model = SCRATCH / "large.csv", SCRATCH / "model.json"
    for rows in (100_000, 1_000_000):
        write(file, rows)
        megabytes = file.stat().st_size / 1e6
        train, out = write_manifest({"trials": 1, "datasets": [{"use": "file", "path": str(file)}], "rules": [{"use": "online"}],
                                     "rates": [0.1], "stop": {"epochs": 1}})
        reading, training = (timed(command, 2, DESCENT_JAVA_OPTS="-Xmx1g") for command in ([DESCENT, "inspect", file], train))
        output([DESCENT, "export", out, "-o", model])
        predicting = timed([DESCENT, "predict", model, file, "-o", SCRATCH / "predictions.csv"], 2, DESCENT_JAVA_OPTS="-Xmx256m")
        row(f"{rows:,}", f"{megabytes:.0f}", f"{reading:.1f} s ({megabytes / reading:.0f} MB/s)", f"{training:.1f} s", f"{predicting:.1f} s")


if __name__ == "__main__":
    main()
