"""Loads an .npz file as a student would, without pickle, and prints its arrays as JSON."""

import json
import sys

import numpy as np

with np.load(sys.argv[1], allow_pickle=False) as arrays:
    json.dump({name: arrays[name].tolist() for name in arrays.files}, sys.stdout)
