"""Trains scikit-learn's MLPClassifier, with its defaults, on standardised inputs, and prints its mean test accuracy.

Usage: mlp_peer.py FILE INSPECTION_JSON SEEDS. The columns are those that `descent inspect --json` found, and each seed
draws a stratified fifth of the rows to test on, as `descent tune` does.
"""
import json
import sys
import time
import warnings

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_svmlight_file
from sklearn.impute import SimpleImputer
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def read_arff(path, names):
    lines = [line.strip() for line in open(path) if line.strip() and not line.startswith("%")]
    declared = [line.split()[1].strip("'") for line in lines if line.lower().startswith("@attribute")]
    rows = []
    for line in (line for line in lines if not line.startswith("@")):
        if line.startswith("{"):
            cells = dict(cell.split() for cell in line.strip("{}").split(","))
            rows.append([cells.get(str(column), "0") for column in range(len(declared))])
        else:
            rows.append([np.nan if cell == "?" else cell for cell in line.split(",")])
    return pd.DataFrame(rows, columns=declared)[names]


def read(path, names, target):
    if path.endswith(".arff"):
        return read_arff(path, names + [target])
    if ":" in open(path).readline():
        inputs, labels = load_svmlight_file(path)
        return pd.DataFrame(inputs.toarray(), columns=names).assign(**{target: labels})
    table = pd.read_csv(path, sep=None, engine="python")
    if any(name not in table for name in names):
        table = pd.read_csv(path, sep=None, engine="python", header=None).rename(columns=lambda column: str(column + 1))
    return table


def main(path, inspection, seeds):
    warnings.simplefilter("ignore")
    numeric, nominal = ([c["name"] for c in inspection["columns"] if c["type"] == kind] for kind in ("numeric", "nominal"))
    table = read(path, numeric + nominal, inspection["target"])
    labels = table[inspection["target"]].astype(str)
    scores, began = [], time.time()
    for seed in range(seeds):
        train, test, train_labels, test_labels = train_test_split(table, labels, test_size=0.2, stratify=labels, random_state=seed)
        coding = make_column_transformer(
            (make_pipeline(SimpleImputer(), StandardScaler()), numeric),
            (make_pipeline(SimpleImputer(strategy="most_frequent"), OneHotEncoder(drop="if_binary", handle_unknown="ignore")), nominal),
            sparse_threshold=0)
        model = make_pipeline(coding, MLPClassifier(random_state=seed)).fit(train, train_labels)
        scores.append(model.score(test, test_labels))
    print(json.dumps({"accuracy": np.mean(scores), "seconds": (time.time() - began) / seeds}))


if __name__ == "__main__":
    main(sys.argv[1], json.load(open(sys.argv[2])), int(sys.argv[3]))
