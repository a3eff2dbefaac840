#!/usr/bin/env python3
"""Start the game with nothing installed but Python. What it needs goes into .venv, beside this file.

python run.py [ARGUMENTS]         play, or use the command line
python run.py test [ARGUMENTS]    run the tests
"""

import sys

# First, and this file keeps to old syntax, so that any Python 3 gets as far as saying so.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Detective Game needs Python 3.11 or newer, but this is " + sys.version.split()[0] + ".")

# Python puts this folder first on the path, where a stray signal.py would stand in for its own.
if __name__ == "__main__" and not sys.flags.safe_path:
    del sys.path[0]

try:
    import hashlib
    import os
    import signal
    import subprocess
    from pathlib import Path
    from typing import NoReturn
except KeyboardInterrupt:
    sys.exit(130)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "installed.txt"  # What the last install was for. Absent while one is under way.


def fingerprint() -> str:
    """Changes when an install goes stale: new requirements, or a moved folder, which an editable install points at."""
    return hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def read_stamp() -> list[str]:
    return STAMP.read_text(encoding="ascii", errors="replace").split() if STAMP.exists() else []


def succeeds(*arguments: str) -> bool:
    """Whether the environment's Python is still there and can do this."""
    try:
        return subprocess.run([PYTHON, "-I", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def create_environment() -> None:
    try:
        import ensurepip  # noqa: F401  (Debian ships venv without it.)
        import venv
    except ImportError:
        sys.exit("This Python cannot make virtual environments. On Debian or Ubuntu: sudo apt install python3-venv")
    try:
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32", with_pip=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not create {VENV}: {error}")


def install(target: str) -> None:
    print(f"Installing into {VENV}. This is needed only once.", file=sys.stderr)
    if not succeeds("-m", "pip", "--version"):
        create_environment()
    previous = read_stamp()
    STAMP.unlink(missing_ok=True)
    pip = [str(PYTHON), "-P", "-m", "pip"]
    command = [*pip, "install", "--quiet", "--disable-pip-version-check", "--editable", target]
    if not previous:
        command.append("--ignore-installed")  # After an interruption, a half-written package can look installed.
    # Standard output is kept for the game, whose answers may be piped.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode != 0:
        STAMP.write_text(" ".join(previous))  # Failing to fetch the test tools must not stop offline play.
        sys.exit("The install failed: pip's reason is above. Check the internet connection, then run this again.")
    STAMP.write_text(f"{fingerprint()} {target}")


def is_installed(target: str) -> bool:
    current = read_stamp() in ([fingerprint(), target], [fingerprint(), ".[test]"])
    return current and succeeds("-c", "import game")  # Fails once the Python behind .venv is upgraded or removed.


def launch(*arguments: str) -> NoReturn:
    # -P: a folder called "game" or "assets" in the working directory must not stand in for ours.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if sys.platform == "win32":  # There, exec would hand the prompt back while the game still runs.
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the game too, and is its to answer.
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> NoReturn:
    testing = arguments[:1] == ["test"]
    target = ".[test]" if testing else "."
    if not is_installed(target):
        install(target)
    if testing:
        os.chdir(ROOT)
        launch("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments[1:])
    launch("game", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Could not start Detective Game: {error}")
