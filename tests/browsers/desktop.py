"""A screen, a sound card and a clipboard of the test's own, and the programs that run on them."""

import os
import signal
import subprocess
import time
from contextlib import ExitStack, suppress

import numpy as np

SCREEN = (800, 600)
PATIENCE = 60  # s
SAMPLE_RATE = 8000


def eventually(question, describe=lambda: ""):
    """Returns the first true answer."""
    deadline = time.monotonic() + PATIENCE
    while not (answer := question()):
        assert time.monotonic() < deadline, f"waited {PATIENCE} s: {describe()}"
        time.sleep(0.2)
    return answer


class Desktop(ExitStack):
    def __init__(self, home):
        super().__init__()
        self.home = home
        self._env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory",
            "PULSE_SERVER": f"unix:{home}/sound",
        }

    def switch_on(self):
        screen = self.start(
            "Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN), stdout=subprocess.PIPE
        )
        self._env["DISPLAY"] = f":{int(screen.stdout.readline())}"
        modules = ["module-null-sink", f"module-native-protocol-unix socket={self.home}/sound"]
        self.start("pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={module}" for module in modules))
        eventually((self.home / "sound").exists, lambda: "PulseAudio did not start")

    def start(self, *command, stdout=None):
        """It ends with the desktop, and so do its children."""
        process = subprocess.Popen(command, env=self._env, cwd=self.home, stdout=stdout, process_group=0)
        self.enter_context(process)
        self.callback(_end, process)
        return process

    def _run(self, *command):
        return subprocess.run(
            list(map(str, command)),
            env=self._env,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            check=False,
        ).stdout

    def xdotool(self, *words):
        return self._run("xdotool", *words)

    def window(self, title):
        """Waits for it, and gives it the keyboard, as a window manager would."""
        found = eventually(
            lambda: self.xdotool("search", "--onlyvisible", "--name", title).split(),
            lambda: f"no window is called {title}",
        )
        self.xdotool("windowfocus", "--sync", found[-1])
        return found[-1]

    def answer_chooser(self, title, path):
        """The path is pasted, because the chooser's completion races with typing."""
        (self.home / "path").write_text(str(path))
        self.start("xclip", "-quiet", "-selection", "clipboard", "path")
        chooser = self.window(title)
        self.xdotool("windowmove", chooser, 0, 0, "windowsize", chooser, *SCREEN)  # it opens larger than that

        def accepted():
            self.xdotool("sleep", 1, "key", "slash")  # which opens the path's field, and never closes it
            self.xdotool("sleep", 0.5, "key", "ctrl+a", "ctrl+v", "sleep", 1, "key", "Return", "sleep", 1)
            return chooser not in self.xdotool("search", "--onlyvisible", "--name", title).split()

        eventually(accepted, lambda: f"the chooser did not take {path}")

    def clipboard(self):
        return self._run("xclip", "-out", "-selection", "clipboard")

    def loudness(self):
        """The peak of the next second that the sound card plays, from 0 to 1."""
        form = ["--format=float32le", "--channels=1", f"--rate={SAMPLE_RATE}", "--latency-msec=100"]
        recorder = self.start("parec", "--device=null.monitor", *form, stdout=subprocess.PIPE)
        samples = np.frombuffer(recorder.stdout.read(4 * SAMPLE_RATE), "<f4")
        recorder.kill()
        recorder.wait()
        return np.abs(samples).max()


def _end(process):
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
