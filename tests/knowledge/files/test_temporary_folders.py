import os
import signal
import subprocess
import sys
import time

from knowledge.files.temporary_folders import temporary_folder

UPLOADING = """
import pathlib, sys, time
from knowledge.files.temporary_folders import temporary_folder
with temporary_folder(pathlib.Path(sys.argv[1])) as folder:
    (folder / "pay.csv").write_text("secret")
    print(flush=True)
    time.sleep(60)
"""


def test_it_is_gone_after_its_use(tmp_path):
    with temporary_folder(tmp_path) as folder:
        (folder / "pay.csv").write_text("secret")
    assert not folder.exists()


def test_it_does_not_outlive_a_kill(tmp_path):
    command = [sys.executable, "-c", UPLOADING, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        process.stdout.readline()
        [file] = tmp_path.rglob("pay.csv")
        os.killpg(process.pid, signal.SIGKILL)
    deadline = time.monotonic() + 20
    while file.parent.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not file.parent.exists()
