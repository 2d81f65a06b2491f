"""The Python side of the comparison, run by compare.py in a process of its own.

peers.py NAME PIXELS ROWS COLUMNS COMPONENTS THREADS    fits once for each line of input
peers.py load-and-fit FOLDER COMPONENTS                 what a user's whole script does
"""

import sys
import time
import warnings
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


def decompose(method: str, pixels: Array, count: int) -> Callable[[], float]:
    """Fits with scikit-learn. What it returns gives the RMSE or the first eigenvalue."""
    from sklearn.decomposition import NMF, PCA, FastICA, KernelPCA

    x = pixels.astype(np.float32)
    if method == "kernel-pca":
        gamma = 1 / (2 * float(x.var(axis=0, ddof=1).sum()))
        kernel = KernelPCA(count, kernel="rbf", gamma=gamma, random_state=0).fit(x)
        return lambda: float(kernel.eigenvalues_[0] / (len(x) - 1))
    # From its default start, NMF stops on faces after a few iterations, far from a solution.
    nmf = partial(NMF, init="nndsvd")
    model = {"pca": PCA, "nmf": nmf, "ica": FastICA}[method](count, random_state=0)
    weights = model.fit_transform(x)
    return lambda: float(np.sqrt(np.mean((model.inverse_transform(weights) - pixels) ** 2.0)))


def fit_on_request(name: str, file: str, rows: int, columns: int, count: int, threads: int) -> None:
    scripts: dict[str, Callable[[Array, int], Any]] = {
        "reference": reference,
        "numpy": small_matrix_script,
        **{method: partial(decompose, method) for method in ("pca", "nmf", "ica", "kernel-pca")},
    }
    fit = scripts.get(name, partial(scikit_learn, name))
    clock = time.process_time if threads == 1 else time.perf_counter
    pixels = np.fromfile(file, np.uint8).reshape(rows, columns)
    warnings.filterwarnings("ignore", ".*converge")
    fit(pixels[:20, :40], 2)  # Keeps imports and the start of threads out of the times.
    print("ready", flush=True)
    for _ in sys.stdin:
        start = clock()
        found = fit(pixels, count)
        seconds = clock() - start
        print(seconds, *([found()] if callable(found) else found.tolist()), flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "load-and-fit":
        load_and_fit(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        fit_on_request(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:7]))
