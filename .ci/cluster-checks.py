"""Starts ./caspian cluster, and kills its processes while a client works."""

import base64
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
PASSWORD = "cluster-checks"
ROWS = 400_000


class Cluster:
    def __init__(self, home: Path, workers: int) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.home, self.url = home, f"http://127.0.0.1:{port}"
        self.process = subprocess.Popen(
            [ROOT / "caspian", "cluster", f"--workers={workers}", f"--port={port}", f"--home={home}", "--memory=768m"],
            env={**os.environ, "CASPIAN_ADMIN_PASSWORD": PASSWORD},
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self) -> "Cluster":
        assert any(line.startswith("Ctrl-C") for line in self.process.stdout), "the cluster did not start"
        self.session = "/cas/sessions/" + self.send("PUT", "/cas/sessions")["session"]
        return self

    def __exit__(self, *_) -> None:
        children = [int(file.read_text()) for file in (self.home / "run").iterdir()]
        self.process.terminate()
        self.process.wait(120)
        assert not [pid for pid in children if Path(f"/proc/{pid}").exists()], "stopping left processes behind"

    def send(self, method: str, path: str, body: bytes = b"", headers: dict | None = None) -> dict:
        authorization = "Basic " + base64.b64encode(f"admin:{PASSWORD}".encode()).decode()
        headers = {"Authorization": authorization, "Content-Type": "application/json", **(headers or {})}
        with urllib.request.urlopen(urllib.request.Request(self.url + path, body, headers, method=method)) as response:
            return json.load(response)

    def run(self, action: str, **parameters) -> dict:
        reply = self.send("POST", f"{self.session}/actions/{action}", json.dumps(parameters).encode())
        assert reply["status"] == 0, reply["log"]
        return reply["results"]

    def totals(self, table: str) -> list[int]:
        return self.run("summary", table=table, inputs="n", subSet=["N", "SUM"])["Summary"]["rows"][0][1:]

    def kill(self, name: str) -> None:
        os.kill(int((self.home / "run" / f"{name}.pid").read_text()), signal.SIGKILL)


def main() -> None:
    expected = [ROWS, ROWS * (ROWS - 1) // 2]
    with tempfile.TemporaryDirectory() as work:
        Path(work).chmod(0o755)
        home = Path(work, "home")
        with Cluster(home, workers=3) as cluster:
            if (SHARED / "golden").is_dir():
                subprocess.run([sys.executable, ROOT / ".ci/golden.py", cluster.url, PASSWORD, SHARED], check=True)
            (home / "users/admin").mkdir(parents=True, exist_ok=True)
            (home / "users/admin/t.csv").write_text("n,key\n" + "".join(f"{n},k{n % 97}\n" for n in range(ROWS)))
            cluster.run("loadTable", path="t.csv", casOut={"name": "kept", "promote": True, "replication": 0})
            cluster.run("loadTable", path="t.csv", casOut="copied")
            assert len(cluster.run("tableDetails", name="copied", level="node")["TableDetails"]["rows"]) == 3

            threading.Timer(0.5, cluster.kill, ["worker-1"]).start()
            deadline, copied = time.monotonic() + 4, list(expected)
            while time.monotonic() < deadline:
                cluster.run("loadTable", path="t.csv", casOut={"name": "again", "replace": True})
                cluster.run("update", table={"name": "copied", "where": "key = 'k1'"}, set={"var": "n", "value": "n + 1"})
                copied[1] += len(range(1, ROWS, 97))
                assert [cluster.totals(table) for table in ("again", "kept", "copied")] == [expected, expected, copied]
            assert [row[1] for row in cluster.run("listNodes")["nodelist"]["rows"]].count("worker") == 2

            for service in ("table", "action"):
                cluster.kill(service)
                time.sleep(0.5)
                assert cluster.totals("copied") == copied, f"killing the {service} service lost a session table"
        with Cluster(home, workers=1) as cluster:
            assert cluster.totals("kept") == expected, "a durable table did not come back"
    print("The cluster starts, outlives a worker and its services, and comes back with fewer workers.")


main()
