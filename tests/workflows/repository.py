"""Scratch git repositories, which no setting of the developer's reaches."""

import os
import subprocess


def git(folder, *arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True).stdout.decode().strip()


def commit(changed, folder):
    """Commits all that is in the folder, and gives the commit."""
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", f"Change {changed.name}")
    return git(folder, "rev-parse", "HEAD")
