"""The Python side of the comparison, run by compare.py in a process of its own.

peers.py NAME PIXELS ROWS COLUMNS COMPONENTS THREADS    fits once for each line of input
peers.py load-and-fit FOLDER COMPONENTS                 what a user's whole script does
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def reference(pixels: Array, count: int) -> Array:
    """The eigenvalues that all others are checked against, in float64 throughout."""
    from scipy.sparse.linalg import eigsh

    x = pixels - pixels.mean(axis=0)
    product = x @ x.T if len(x) <= x.shape[1] else x.T @ x
    if len(product) > 5000:
        values = eigsh(product, count, tol=1e-10, return_eigenvectors=False)
    else:
        values = np.linalg.eigvalsh(product)
    return np.asarray(np.sort(values)[::-1][:count] / (len(x) - 1))


def small_matrix_script(pixels: Array, count: int) -> Array:
    from scipy.linalg import eigh

    x = pixels.astype(np.float32)
    x -= x.mean(axis=0)
    values, vectors = eigh(x @ x.T, subset_by_index=[len(x) - count, len(x) - 1])
    eigenfaces = (vectors / np.sqrt(values)).T @ x
    assert eigenfaces.shape == (count, x.shape[1])
    return np.asarray(values[::-1] / (len(x) - 1))


def scikit_learn(solver: str, pixels: Array, count: int) -> Array:
    from sklearn.decomposition import PCA

    pca = PCA(count, svd_solver=solver, copy=False, random_state=0)
    return np.asarray(pca.fit(pixels.astype(np.float32)).explained_variance_)


def load_and_fit(folder: Path, count: int) -> None:
    from PIL import Image

    files = [file for file in sorted(folder.rglob("*.pgm")) if "Ambient" not in file.name]
    scikit_learn("auto", np.stack([np.asarray(Image.open(file)).ravel() for file in files]), count)


def fit_on_request(name: str, file: str, rows: int, columns: int, count: int) -> None:
    scripts: dict[str, Callable[[Array, int], Array]] = {
        "reference": reference,
        "numpy": small_matrix_script,
    }
    fit = scripts.get(name, partial(scikit_learn, name))
    pixels = np.fromfile(file, np.uint8).reshape(rows, columns)
    fit(pixels[:20, :40], 2)  # Keeps imports and the start of threads out of the times.
    print("ready", flush=True)
    for _ in sys.stdin:
        start = time.perf_counter()
        values = fit(pixels, count)
        print(time.perf_counter() - start, *values.tolist(), flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "load-and-fit":
        load_and_fit(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        fit_on_request(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:6]))
