"""A private sound server, and what it played.

    with SoundServer(desktop) as server:
        server.start()
        app = desktop.start(settings={"sound": True}, env=server.env)
        ...
        wait_for(lambda: server.heard() == ["select", "link-1"])
"""

import array
import bisect
import functools
import itertools
import shutil
import signal
import subprocess
import tempfile
import threading
import time
import unittest
import wave
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .app import program
from .desktop import Desktop, stop
from .wait import wait_for

RATE = 32000
UNKNOWN = "?"
HEAD = 96  # samples that tell one sound from another
Samples = Sequence[int]

UNPACKED = Path(__file__).resolve().parents[3] / "_build-sound"  # by build-aux/sound-servers
PROGRAMS = {"PulseAudio": ["pulseaudio"], "PipeWire": ["pipewire", "wireplumber"]}
FOLDERS = {
    "LD_LIBRARY_PATH": ["usr/lib/*-linux-*", "usr/lib/*/pulseaudio", "usr/lib/pulse-*/modules"],
    "PULSE_DLPATH": ["usr/lib/pulse-*/modules", "usr/lib/*/pulseaudio/modules"],
    "PIPEWIRE_MODULE_DIR": ["usr/lib/*/pipewire-0.3"],
    "SPA_PLUGIN_DIR": ["usr/lib/*/spa-0.2"],
    "WIREPLUMBER_MODULE_DIR": ["usr/lib/*/wireplumber-0.*"],
    "WIREPLUMBER_CONFIG_DIR": ["usr/share/wireplumber"],
    "WIREPLUMBER_DATA_DIR": ["usr/share/wireplumber"],
}
# No module here can open a sound card.
PIPEWIRE_CONFIG = """
context.properties = {
  core.daemon = true  core.name = pipewire-0  support.dbus = false  default.clock.rate = %(rate)d
  default.clock.min-quantum = %(block)d
}
context.spa-libs = { audio.convert.* = audioconvert/libspa-audioconvert  support.* = support/libspa-support }
context.modules = [
  { name = libpipewire-module-protocol-native }
  { name = libpipewire-module-metadata }
  { name = libpipewire-module-spa-node-factory }
  { name = libpipewire-module-client-node }
  { name = libpipewire-module-access }
  { name = libpipewire-module-adapter }
  { name = libpipewire-module-link-factory }
  { name = libpipewire-module-protocol-pulse
    args = { server.address = [ "unix:%(socket)s" ]
             pulse.min.quantum = %(block)d/%(rate)d  pulse.min.req = %(request)d/%(rate)d } }
]
context.objects = [
  { factory = adapter
    args = { factory.name = support.null-audio-sink  node.name = speaker  media.class = Audio/Sink
             audio.position = [ MONO ] } }
]
"""


class Onset(NamedTuple):
    name: str
    at: int  # in samples


@functools.cache
def sounds() -> dict[str, Samples]:
    """The WAV files that were built with the game, by name."""
    found: dict[str, Samples] = {}
    for path in sorted((Path(program("LLK_APP", "lianliankan")).parent / "data/sounds").glob("*.wav")):
        with wave.open(str(path)) as file:
            assert file.getparams()[:3] == (1, 2, RATE), f"{path} has another format"
            found[path.stem] = array.array("h", file.readframes(file.getnframes()))
    assert found, "There are no sounds beside the program"
    return found


def add(*parts: Samples) -> list[int]:
    return [sum(column) for column in itertools.zip_longest(*parts, fillvalue=0)]


def trim(samples: Samples) -> list[int]:
    return list(itertools.dropwhile(lambda sample: sample == 0, samples))


@functools.cache
def heads() -> dict[tuple[str, ...], Samples]:
    """How each sound begins, and each two that begin together."""
    return {names: trim(add(*(sounds()[name][:2 * HEAD if count > 1 else RATE] for name in names)))[:HEAD]
            for count in (1, 2) for names in itertools.combinations_with_replacement(sounds(), count)}


def follow(recording: Samples, at: int, expected: Samples) -> tuple[int, int]:
    """How far the two agree, as an index into each. A busy machine leaves gaps, which are passed over."""
    done = 0
    while at < len(recording) and done < len(expected):
        if recording[at] == expected[done]:
            done += 1
        elif recording[at] != 0:
            break
        at += 1
    return at, done


def find_head(recording: Samples, at: int, ringing: Samples) -> tuple[str, ...]:
    return next((names for names, head in heads().items()
                 if follow(recording, at, add(head, ringing[:HEAD]))[1] == HEAD), ())


def recognize(recording: Samples) -> list[Onset]:
    """At full volume a recording is exactly a sum of the files, so one begins wherever those before it stop
    explaining the samples. Anything else is UNKNOWN up to the next silence."""
    onsets: list[Onset] = []
    ringing: list[int] = []
    at = 0
    while True:
        at, done = follow(recording, at, ringing)
        ringing = ringing[done:]
        at = next((i for i in range(at, len(recording)) if recording[i]), len(recording))
        if at + HEAD > len(recording):
            return onsets
        if not (names := find_head(recording, at, ringing)):
            ringing = []  # It may have been cut short.
            names = find_head(recording, at, ringing)
        onsets += [Onset(name, at) for name in names or [UNKNOWN]]
        if names:
            ringing = add(ringing, trim(add(*(sounds()[name] for name in names))))
        else:
            while any(recording[at:at + HEAD]):
                at += HEAD


def unpacked_env() -> dict[str, str]:
    """Tells the unpacked programs where their parts are."""
    found = {variable: [str(path) for pattern in patterns for path in UNPACKED.glob(pattern)]
             for variable, patterns in FOLDERS.items()}
    return {variable: ":".join(paths) for variable, paths in found.items() if paths}


class SoundServer:
    """A server with a null sink, which is recorded. Until `start`, nothing listens at its address.

    It is the first of `kinds` that is installed or unpacked. Without one, the test is skipped.
    """

    # In samples: what PipeWire plays at a time, and the least that it asks for. On a busy machine, its
    # recorder loses shorter blocks.
    block = 2048
    request = 160

    def __init__(self, desktop: Desktop, kinds: Sequence[str] = tuple(PROGRAMS)) -> None:
        path = f"{UNPACKED}/usr/bin:{desktop.env['PATH']}"
        present = [kind for kind in kinds if all(shutil.which(name, path=path) for name in PROGRAMS[kind])]
        if not present:
            raise unittest.SkipTest(f"there is no {' or '.join(kinds)}; see build-aux/sound-servers")
        self.kind = present[0]
        folder = Path(tempfile.mkdtemp(dir=desktop.folder))
        self._socket, self._log = folder / "socket", folder / "log"
        self.env = {"PULSE_SERVER": f"unix:{self._socket}", "PULSE_SINK": "speaker"}
        self._own_env = {"PATH": path, "LANG": "C.UTF-8", "HOME": str(folder), **unpacked_env(),
                         "XDG_RUNTIME_DIR": str(folder), "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/bus",
                         "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus", **self.env}
        self._processes: list[subprocess.Popen[bytes]] = []
        self._reader: threading.Thread | None = None
        self._recording = bytearray()
        self._arrivals: list[tuple[int, float]] = []  # the number of samples so far, and the time
        self._start = 0

    def __enter__(self) -> "SoundServer":
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()

    def _spawn(self, *command: str) -> subprocess.Popen[bytes]:
        with self._log.open("a") as log:
            self._processes.append(subprocess.Popen(command, env=self._own_env, stdin=subprocess.DEVNULL,
                                                    stdout=subprocess.PIPE, stderr=log, bufsize=0))
        return self._processes[-1]

    def _list(self, kind: str) -> str:
        assert self._processes[0].poll() is None, f"The sound server has ended:\n{self._log.read_text()}"
        return subprocess.run(["pactl", "list", kind], env=self._own_env, capture_output=True,
                              text=True, timeout=60).stdout

    def _record(self, recorder: subprocess.Popen[bytes]) -> None:
        assert recorder.stdout
        while chunk := recorder.stdout.read(65536):
            self._arrivals.append(((len(self._recording) + len(chunk)) // 2, time.monotonic()))
            self._recording += chunk

    def _start_pulseaudio(self) -> None:
        self._spawn("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
                    "--realtime=no", "--high-priority=no", "--log-target=stderr",
                    "-L", f"module-null-sink sink_name=speaker format=s16le rate={RATE} channels=1 "
                          "norewinds=1",
                    "-L", f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}")
        wait_for(lambda: self._list("sources"), "the sound server")

    def _start_pipewire(self) -> None:
        config = self._socket.with_name("pipewire.conf")
        config.write_text(PIPEWIRE_CONFIG % {"rate": RATE, "socket": self._socket, "block": self.block,
                                             "request": self.request})
        self._spawn("pipewire", "--config", str(config))
        wait_for(self._socket.exists, "the sound server")
        # WirePlumber's policy alone links streams, and leaves the machine's sound cards alone.
        version = subprocess.check_output(["wireplumber", "--version"], env=self._own_env, text=True)
        self._spawn("wireplumber", "--config-file=policy.conf" if " 0.4." in version else "--profile=policy")
        wait_for(lambda: self._list("sources"), "the null sink")

    def start(self) -> None:
        """Returns once it is being recorded."""
        assert not self._processes, "The sound server is running already"
        {"PulseAudio": self._start_pulseaudio, "PipeWire": self._start_pipewire}[self.kind]()
        recorder = self._spawn("parec", "--device=speaker.monitor", "--format=s16ne", f"--rate={RATE}",
                               "--channels=1", "--latency-msec=5")
        self._reader = threading.Thread(target=self._record, args=[recorder], daemon=True)
        self._reader.start()
        self.listen(0.05)

    def kill(self) -> None:
        """As in a crash. It can be started again, and the recording goes on."""
        if self._processes:
            self._processes[0].kill()
        for process in self._processes:
            stop(process)
        if self._reader:
            self._reader.join()
        for process in self._processes:
            assert process.stdout
            process.stdout.close()
        self._processes.clear()
        self._socket.unlink(missing_ok=True)
        del self._recording[len(self._recording) // 2 * 2:]

    def stall(self) -> None:
        self._processes[0].send_signal(signal.SIGSTOP)

    def resume(self) -> None:
        self._processes[0].send_signal(signal.SIGCONT)

    def count_streams(self) -> int:
        """Those that keep the sound card awake."""
        return self._list("sink-inputs").count("Corked: no")

    def count_all_streams(self) -> int:
        return self._list("sink-inputs").count("Corked:")

    def listen(self, seconds: float) -> None:
        """Waits until that much more has been recorded."""
        end = len(self._recording) + 2 * seconds * RATE
        wait_for(lambda: len(self._recording) >= end, "the recording to go on")

    def samples(self) -> Samples:
        """The recording since `forget`."""
        return array.array("h", self._recording[2 * self._start:len(self._recording) // 2 * 2])

    def heard(self) -> list[str]:
        """The sounds in order; two that begin together are in alphabetical order. It needs full volume."""
        return [onset.name for onset in recognize(self.samples())]

    def times(self) -> list[float]:
        """When each of `heard` was recorded, by `time.monotonic`."""
        return [self._arrivals[bisect.bisect(self._arrivals, (self._start + onset.at + 1,))][1]
                for onset in recognize(self.samples())]

    def peak(self) -> int:
        return max(map(abs, self.samples()), default=0)

    def wait_for_silence(self) -> None:
        wait_for(lambda: not any(self._recording[-RATE // 2:]), "a quarter of a second of silence")

    def forget(self) -> None:
        """Lets what is sounding end, then begins a new recording."""
        self.wait_for_silence()
        self._start = len(self._recording) // 2
