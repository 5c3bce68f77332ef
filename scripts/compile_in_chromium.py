"""Has headless Chromium compile each WGSL file in a folder. It holds to the standard more strictly than naga does."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

SECONDS = 300

# The page posts, for each file, the compiler's errors.
PAGE = """<!doctype html><script type=module>
const errors = {};
try {
  const modules = await (await fetch("/modules")).json();
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  for (const [name, code] of Object.entries(modules)) {
    const { messages } = await device.createShaderModule({ code }).getCompilationInfo();
    const failed = messages.some(message => message.type == "error");
    errors[name] = failed ? messages.map(it => `${name}:${it.lineNum}:${it.linePos}: ${it.type}: ${it.message}`) : [];
  }
} catch (error) {
  errors.Chromium = [String(error)];
}
await fetch("/", { method: "POST", body: JSON.stringify(errors) });
</script>"""

FLAGS = [
    "--headless",
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--no-first-run",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def compile_all(chromium: str, modules: dict[str, str]) -> dict[str, list[str]]:
    errors: dict[str, list[str]] = {}

    class Handler(BaseHTTPRequestHandler):
        timeout = 5

        def answer(self, body: str) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(body.encode())

        def do_GET(self) -> None:
            self.answer(json.dumps(modules) if self.path == "/modules" else PAGE)

        def do_POST(self) -> None:
            errors.update(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.answer("")

        def log_message(self, format: str, *args: object) -> None:
            pass

    # WebGPU is only for secure pages, and one on loopback counts.
    with (
        HTTPServer(("127.0.0.1", 0), Handler) as server,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        command = [chromium, *FLAGS, *as_root, f"--user-data-dir={profile}", f"http://127.0.0.1:{server.server_port}/"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as browser:
            server.timeout, deadline = 1, time.monotonic() + SECONDS
            while not errors and browser.poll() is None and time.monotonic() < deadline:
                server.handle_request()
            browser.terminate()
    return errors or {"Chromium": ["it gave no answer"]}


def main(folder: Path) -> str | None:
    modules = {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.wgsl"))}
    chromium = shutil.which("chromium")
    if not modules or not chromium:
        return f"error: this needs `chromium` on the path, and WGSL files in {folder}"
    errors = compile_all(chromium, modules)
    for name, lines in errors.items():
        print("\n".join(lines) or f"{name} compiles.")
    return "error: Chromium did not compile every module" if any(errors.values()) else None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
