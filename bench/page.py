#!/usr/bin/python3
"""Weighs the browser's game, and measures its hint, expert, solver and memory in Chromium."""

import contextlib
import functools
import gzip
import http.server
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("SEABATTLE_BUILD", ROOT / "build"))
PROGRAM = BUILD / "bin/seabattle"
GAMES = 3
ROUNDS = 3

# Chromium slows only a page's own thread. This runs the workers there, so that it slows them too.
WORKERS_IN_PAGE = """
Worker = class {
  constructor(url) {
    const reply = data => setTimeout(() => this.onmessage({data}));
    this.take = fetch(url).then(response => response.text()).then(code =>
      new Function("postMessage", `let onmessage; ${code}; return onmessage`)(reply));
  }
  postMessage(data) { this.take.then(take => setTimeout(() => take({data}))); }
};"""

# From the press to the frame that shows the chances, for each shot of a game. Before the battle it
# takes a second for each button, as a quick player would.
HINTS = """
const [level, report] = arguments;
const find = selector => document.querySelector(selector);
const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
const until = async selector => { do await frame(); while (!find(selector)); };
(async () => {
  const times = [];
  for (const id of [`#level-${level}`, "#random", "#to-battle"]) {
    await until(id);
    find(id).click();
    await new Promise(done => setTimeout(done, 1000));
  }
  for (;;) {
    await until("[data-stage=my-turn], [data-stage=finished]");
    if (find("[data-stage=finished]")) return times;
    const start = performance.now();
    find("#hint").click();
    await new Promise(done => new MutationObserver((_, observer) => {
      if (find(".heat")) done(observer.disconnect());
    }).observe(find("#enemy"), {childList: true, subtree: true}));
    await frame();
    times.push(performance.now() - start);
    const best = find("#enemy [aria-label$=likeliest]");
    find("#hint").click();
    best.click();
  }
})().then(report);"""

# How long each answer of a worker keeps the page waiting.
NOTE_WAITS = """
window.waits = [];
Worker = class extends Worker {
  postMessage(data) {
    const [start, deliver] = [performance.now(), this.deliver ??= this.onmessage];
    this.onmessage = event => (waits.push(performance.now() - start), deliver(event));
    super.postMessage(data);
  }
};"""

# An instance's memory never shrinks, so its size at the end is its peak.
NOTE_MEMORIES = """
window.memories = [];
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...parts) => {
  const made = await instantiate(...parts);
  if (made.exports?.call) memories.push(made.exports.memory);
  return made;
};"""

SOLVER = """
const [name, done] = arguments;
fetch(name).then(response => response.arrayBuffer()).then(WebAssembly.compile)
  .then(module => core.instantiate(module, String)).then(call => done(call({do: "bench"}).result));
"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@contextlib.contextmanager
def first_visit(url: str, script: str = "", slowdown: int = 1) -> Iterator[Any]:
    options: Any = Options()
    for flag in ("headless", "disable-gpu", "disable-background-networking",
                 "disable-component-update", "force-prefers-reduced-motion", "lang=en",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost", "window-size=1280,860",
                 *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument("--" + flag)
    with WebDriver(service=Service(shutil.which("chromedriver") or ""), options=options) as browser:
        browser.set_script_timeout(300)
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        browser.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        browser.get(url)
        yield browser


def weigh(site: Path) -> None:
    sizes = {file.name: min(len(gzip.compress(file.read_bytes())), file.stat().st_size)
             for file in site.iterdir() if file.suffix != ".woff2"}
    core = next(size for name, size in sizes.items() if name.startswith("core-"))
    print(f"Compressed, fonts aside: {sum(sizes.values()) / 1000:.0f} kB,"
          f" of which the core is {core / 1000:.0f} kB")


def time_hints(url: str, title: str, script: str, slowdown: int) -> None:
    times = []
    for _ in range(GAMES):
        with first_visit(url, script, slowdown) as browser:
            times += browser.execute_async_script(HINTS, "easy")
    print(f"A hint, {title}: median {statistics.median(times):.0f} ms,"
          f" worst {max(times):.0f} ms, of {len(times)}")


def time_expert(url: str, title: str, script: str, slowdown: int) -> None:
    slowest = []
    for _ in range(GAMES):
        with first_visit(url, script + NOTE_WAITS, slowdown) as browser:
            browser.execute_async_script(HINTS, "expert")
            slowest.append(browser.execute_script("return Math.max(...waits)"))
    print(f"The slowest answer in each game against the expert, {title}:",
          ", ".join(f"{wait:.0f}" for wait in slowest), "ms")


def measure_memory(url: str, rules: str) -> None:
    choice = f"localStorage['seabattle.rules'] = '{rules}';"
    with first_visit(url, WORKERS_IN_PAGE + NOTE_MEMORIES + choice) as browser:
        browser.execute_async_script(HINTS, "expert")
        sizes = browser.execute_script("return memories.map(each => each.buffer.byteLength)")
    print(f"The engine's memory after a hinted {rules} game against the expert:"
          f" {max(sizes) / 1e6:.0f} MB")


def time_solver(url: str, site: Path) -> None:
    loader = output_of(ROOT / "node_modules/.bin/esbuild", ROOT / "web/src/core/instance.ts",
                       "--bundle", "--global-name=core")
    shutil.copy(BUILD / "src/wasm/core.wasm", site)
    ratios = []
    with first_visit(url, loader + "window.core = core;") as browser:
        for _ in range(ROUNDS):
            native = json.loads(output_of(PROGRAM, "bench", "--instructions", "portable", "--json"))
            page = browser.execute_async_script(SOLVER, "core.wasm")
            if int(page["signature"]) != int(native["signature"], 16):
                raise SystemExit(f"The signatures differ: {page} and {native}")
            ratios.append(page["milliseconds"] / native["milliseconds"])
    print(f"The solver: the native signature, in {statistics.median(ratios):.2f} times"
          " the portable path's time")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        output_of(PROGRAM, "site", folder)
        weigh(Path(folder))
        host = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder))
        threading.Thread(target=host.serve_forever, daemon=True).start()
        url = f"http://localhost:{host.server_address[1]}/"
        time_hints(url, "at full speed", "", 1)
        time_hints(url, "with the page slowed four times", "", 4)
        time_hints(url, "with the engine slowed too", WORKERS_IN_PAGE, 4)
        time_expert(url, "at full speed", "", 1)
        time_expert(url, "with the engine slowed four times", WORKERS_IN_PAGE, 4)
        for rules in "classic", "hasbro":
            measure_memory(url, rules)
        time_solver(url, Path(folder))


if __name__ == "__main__":
    main()
