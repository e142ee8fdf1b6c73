import os
import shutil
import subprocess

import pytest

from pbm.signing import keys


@pytest.fixture(scope="session")
def key():
    return keys.PrivateKey.from_private_bytes(bytes(range(32)))


@pytest.fixture(scope="session")
def key_file(key, tmp_path_factory):
    path = tmp_path_factory.mktemp("keys") / "prussia"
    keys.write_pair(path, key, None)
    return path


@pytest.fixture(scope="session")
def ssh_keygen():
    """Runs the real program, and returns what it printed."""
    program = shutil.which("ssh-keygen")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("ssh-keygen is not installed")

    def run(*arguments, given=b""):
        environment = {name: value for name, value in os.environ.items() if name != "SSH_AUTH_SOCK"}
        done = subprocess.run(
            [program, *map(str, arguments)], input=given, capture_output=True, env=environment
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def ssh_sign(ssh_keygen, key_file):
    def sign(message, *options, key=key_file):
        return ssh_keygen("-Y", "sign", "-n", "pbm-orders", "-f", key, *options, given=message)

    return sign
