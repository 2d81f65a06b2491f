#!/usr/bin/env python3
"""Times training beside OpenCV, scikit-learn and NumPy, and prints the tables as Markdown.

Run it with a Python that has NumPy, SciPy, scikit-learn and Pillow, on an idle machine.
"""

import argparse
import os
import platform
import re
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from measuring import Program, Result, time_command, time_fits

OURS = "Eigenface Lab"
OPENCV = "OpenCV `EigenFaceRecognizer`"
NUMPY = "NumPy small-matrix script"
SOLVERS = ["randomized", "arpack", "full", "covariance_eigh"]
ACCURATE = 1e-3  # The largest eigenvalue error of a solver that counts as accurate.
# A conda Python has this. It is lent to OpenCV, which is ten times slower on the reference BLAS.
OPENBLAS = Path(sys.prefix) / "lib" / "libopenblas.so.0"


@dataclass
class Pixels:
    file: Path
    rows: int
    columns: int


def print_table(title: str, header: list[str], rows: list[list[str]]) -> None:
    print(f"### {title}\n")
    for cells in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(cells) + " |")
    print(flush=True)


def cost_cells(result: Result, ours: Result) -> list[str]:
    return [
        f"{result.seconds * 1000:,.{1 if result.seconds < 0.1 else 0}f} ms",
        str(len(result.times)),
        f"{result.seconds / ours.seconds:.1f}x",
        f"{result.megabytes:,.0f} MB",
    ]


COST_HEADER = ["Median", "Runs", "Ratio", "Peak memory"]


class Benchmark:
    def __init__(self, data: Path, build: Path, threads: int, scratch: Path) -> None:
        self.data, self.build, self.threads, self.scratch = data, build, threads, scratch
        self.targets: list[list[str]] = []

    def tool(self, name: str) -> str:
        return str(self.build / "benchmark-bin" / f"training_{name}")

    def peer(self, *command: str) -> Program:
        """At full speed: these two settings can hold OpenBLAS to an older processor's kernels."""
        held_back = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
        environment = {key: value for key, value in os.environ.items() if key not in held_back}
        for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
            environment[name] = str(self.threads)
        return Program(list(command), environment)

    def python(self, *arguments: str) -> Program:
        return self.peer(sys.executable, str(Path(__file__).with_name("peers.py")), *arguments)

    def opencv(self, *arguments: str) -> Program:
        program = self.peer(self.tool("time_opencv"), *arguments)
        if OPENBLAS.exists():
            program.environment["LD_PRELOAD"] = str(OPENBLAS)
        return program

    def ours(self, *command: str, kernel: str = "") -> Program:
        return Program(list(command), {**os.environ, "EIGENFACE_KERNEL": kernel})

    def pixels(self, *source: str) -> Pixels:
        file = self.scratch / "pixels"
        shape = subprocess.check_output([self.tool("write_pixels"), file, *source])
        return Pixels(file, *map(int, shape.split()))

    def trial(self, pixels: Pixels, count: int) -> list[str]:
        return [
            str(part) for part in (pixels.file, pixels.rows, pixels.columns, count, self.threads)
        ]

    def at_least(self, what: str, measured: float, goal: float, unit: str = "x") -> None:
        self.record(what, f"at least {goal:g}{unit}", f"{measured:.1f}{unit}", measured >= goal)

    def at_most(self, what: str, measured: float, goal: float, unit: str) -> None:
        self.record(what, f"at most {goal:g}{unit}", f"{measured:.4g}{unit}", measured <= goal)

    def record(self, what: str, goal: str, measured: str, met: bool) -> None:
        self.targets.append([what, goal, measured, "yes" if met else "**no**"])

    def race(self, name: str, pixels: Pixels, count: int, limit: float) -> dict[str, float]:
        """Prints a case's table, and returns how many times longer each rival takes than we do."""
        trial = self.trial(pixels, count)
        exact = time_fits(self.python("reference", *trial), once=True).eigenvalues
        programs = {
            OURS: self.ours(self.tool("time_fit"), *trial),
            f"{OURS}, AVX2 only": self.ours(self.tool("time_fit"), *trial, kernel="avx2"),
            **{f"scikit-learn `{solver}`": self.python(solver, *trial) for solver in SOLVERS},
        }
        if pixels.rows <= pixels.columns:  # Otherwise their N x N matrix is not the small one.
            programs[NUMPY] = self.python("numpy", *trial)
            programs[OPENCV] = self.opencv(*trial)
        results = {
            who: time_fits(program, None if who.startswith(OURS) else limit)
            for who, program in programs.items()
        }
        ours = results[OURS]
        rows = [
            [who, *cost_cells(result, ours), f"{result.error(exact):.0e}"]
            if result.times
            else [who, f"stopped after {limit:g} s", "", "", "", ""]
            for who, result in results.items()
        ]
        title = f"{name}: {pixels.rows:,} x {pixels.columns:,}, k = {count}"
        print_table(title, ["Fit", *COST_HEADER, "Eigenvalue error"], rows)
        self.record(
            f"{name}: eigenvalue error",
            "at most 1e-06",
            f"{ours.error(exact):.0e}",
            ours.error(exact) <= 1e-6,
        )

        # A rival that was stopped counts as accurate, and as having finished at the limit.
        ratios = {
            who: (r.seconds if r.times else limit) / ours.seconds for who, r in results.items()
        }
        solvers = [who for who in results if who.startswith("scikit-learn")]
        accurate = [
            w for w in solvers if not results[w].times or results[w].error(exact) < ACCURATE
        ]
        ratios["fastest"] = min(ratios[who] for who in solvers)
        ratios["fastest accurate"] = min(ratios[who] for who in accurate)
        return ratios

    def train(self, source: Path, *options: str) -> Result:
        command = [str(self.build / "bin" / "eigenface"), "train", str(source), *options]
        output = ["-o", str(self.scratch / "project"), "--threads", str(self.threads)]
        return time_command(self.ours(*command, "--components", "150", *output))

    @cached_property
    def yale_folder(self) -> Path:
        with zipfile.ZipFile(self.data / "faces" / "yale_b.zip") as archive:
            archive.extractall(self.scratch / "yale_b")
        return self.scratch / "yale_b"

    def att(self) -> None:
        ratios = self.race("AT&T", self.pixels(str(self.data / "faces" / "att")), 100, limit=4)
        self.at_least("AT&T: speed against OpenCV", ratios[OPENCV], 10)
        self.at_least("AT&T: speed against scikit-learn's fastest", ratios["fastest"], 4)
        self.at_least("AT&T: speed against NumPy", ratios[NUMPY], 1.2)

    def yale(self) -> None:
        ratios = self.race("Yale B", self.pixels(str(self.yale_folder)), 150, limit=10)
        self.at_least("Yale B: speed against scikit-learn's fastest", ratios["fastest"], 4)
        self.at_least("Yale B: speed against NumPy", ratios[NUMPY], 2)

    def gram(self) -> None:
        trial = self.trial(self.pixels(str(self.yale_folder)), 0)
        rows = []
        for line in subprocess.check_output(
            [self.tool("time_gram"), *trial], text=True
        ).splitlines():
            kernel, *numbers = line.split()
            rate, peak = (float(number) / 1e9 for number in numbers)
            rows.append([kernel, f"{rate:.0f}", f"{peak:.0f}", f"{rate / peak:.0%}"])
        self.at_least(f"Gram kernel, {kernel}: share of peak", 100 * rate / peak, 55, "%")
        header = ["Kernel", "G multiply-adds a second", "Measured peak", "Share"]
        print_table("The Gram matrix of Yale B", header, rows)

    def command(self) -> None:
        ours = self.train(self.yale_folder, "--exclude", "*Ambient*")
        script = time_command(self.python("load-and-fit", str(self.yale_folder), "150"))
        rows = [
            ["`eigenface train`: load, fit, calibrate, save", *cost_cells(ours, ours)],
            ["Pillow and scikit-learn's default `PCA`", *cost_cells(script, ours)],
        ]
        print_table("The whole command on Yale B, k = 150", ["Process", *COST_HEADER], rows)
        self.at_least(
            "Yale B: speed of `train` against the script", script.seconds / ours.seconds, 2
        )
        self.at_most("Yale B: memory of `train`", ours.megabytes, 350, " MB")

    def large(self) -> None:
        folder = self.scratch / "generated"
        size = ["--people", "650", "--images", "20", "--size", "94x125"]
        subprocess.check_output([self.build / "bin" / "eigenface", "generate", folder, *size])
        ratios = self.race("Generated", self.pixels(str(folder)), 150, limit=20)
        what = "Generated: speed against scikit-learn's fastest accurate"
        self.at_least(what, ratios["fastest accurate"], 2)
        self.at_most("Generated: memory of `train`", self.train(folder).megabytes, 1500, " MB")

    def growth(self) -> None:
        pixels = self.pixels("100000", "48x48")
        few, many = (
            time_fits(self.ours(self.tool("time_fit"), *self.trial(part, 150)))
            for part in (Pixels(pixels.file, 10000, pixels.columns), pixels)
        )
        rows = [["10,000", *cost_cells(few, few)], ["100,000", *cost_cells(many, few)]]
        print_table("Growth: generated faces of 48x48, k = 150", ["Faces", *COST_HEADER], rows)
        self.at_most("Ten times the faces: time", many.seconds / few.seconds, 12, "x")
        self.at_most("Ten times the faces: memory", many.megabytes / few.megabytes, 12, "x")


def describe_machine(threads: int) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    libraries = ", ".join(f"{name} {version(name)}" for name in ("scikit-learn", "NumPy", "SciPy"))
    processor = model[1] if model else platform.machine()
    blas = "NumPy's OpenBLAS" if OPENBLAS.exists() else "the system's BLAS"
    return f"{processor}, {threads} threads; {libraries}; OpenCV on {blas}.\n"


def main() -> None:
    cases = ["att", "yale", "gram", "command", "large", "growth"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with faces/att and faces/yale_b.zip")
    parser.add_argument("build", type=Path, help="built with -DEIGENFACE_BUILD_BENCHMARKS=ON")
    parser.add_argument("--cases", nargs="+", choices=cases, default=cases)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    print(describe_machine(arguments.threads))
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(arguments.data, arguments.build, arguments.threads, Path(scratch))
        for case in arguments.cases:
            getattr(benchmark, case)()
    print_table("Targets", ["Quantity", "Target", "Measured", "Met"], benchmark.targets)


if __name__ == "__main__":
    main()
