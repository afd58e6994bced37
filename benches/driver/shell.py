"""Where things are, and how programs are run."""

import os
import subprocess
import sys
from pathlib import Path

BENCHES = Path(__file__).resolve().parent.parent
ROOT = BENCHES.parent
TARGET = BENCHES / "target"


class BenchError(Exception):
    """Something that keeps the benchmark from running."""


def output(*command: str | Path, cwd: Path = BENCHES, variables: dict[str, str] | None = None) -> str:
    """What a program prints. Its error stream stays the user's."""
    env = os.environ | (variables or {})
    try:
        return subprocess.run(command, cwd=cwd, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout
    except FileNotFoundError:
        raise BenchError(f"`{command[0]}` is not installed") from None
    except subprocess.CalledProcessError as error:
        raise BenchError(f"`{' '.join(map(str, command))}` failed with status {error.returncode}") from None


def progress(message: str) -> None:
    """Tells the user what is going on, apart from the report."""
    print(message, file=sys.stderr)
