"""Stand-ins for a GameServer's sidecar and for the allocator service, on loopback."""

import ipaddress
import json
import ssl
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from net.lobby.agones_specs import check_call


def write_identity(folder):
    """A self-signed tls.crt and its tls.key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, folder.name)])
    here = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    folder.mkdir()
    (folder / "tls.crt").write_bytes(builder.add_extension(here, False).sign(key, hashes.SHA256()).public_bytes(pem))
    (folder / "tls.key").write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain))
    return folder


class Service:
    api = ""

    def __init__(self, tls=None):
        self.calls, self.faults, lock, service = [], [], threading.Lock(), self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                size = int(self.headers.get("Content-Length", 0))
                body = json.loads(self.rfile.read(size)) if size else None
                with lock:
                    status, answer = service.answer(self.path, body)
                    service.calls.append((self.path, body, status))
                try:
                    check_call(service.api, self.command, self.path, body, answer if status == 200 else None)
                except Exception as fault:
                    service.faults.append(fault)
                self.send_response(status)
                self.send_header("Content-Length", str(len(data := json.dumps(answer).encode())))
                self.end_headers()
                self.wfile.write(data)

            do_POST = do_PUT = do_GET

            def log_message(self, *_):
                pass

        self.http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            self.http.socket = tls.wrap_socket(self.http.socket, server_side=True)
        self.port = self.http.server_address[1]

    def __enter__(self):
        threading.Thread(target=self.http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.http.shutdown()
        self.http.server_close()
        assert not self.faults

    def count(self, path):
        return sum(called == path and status == 200 for called, _, status in self.calls)


class GameServer:
    def __init__(self, capacity, port=0, state="Scheduled", labels=(), annotations=()):
        self.capacity, self.port, self.state, self.count = capacity, port, state, 0
        self.labels, self.annotations = dict(labels), dict(annotations)

    @property
    def counters(self):
        return {"seats": {"count": str(self.count), "capacity": str(self.capacity)}}

    def matches(self, selector):
        return (
            self.state.upper() == selector["gameServerState"]
            and selector["matchLabels"].items() <= self.labels.items()
            and self.capacity - self.count >= int(selector["counters"]["seats"]["minAvailable"])
        )


class FakeSidecar(Service):
    """It is unavailable for its first few calls, and a mark shows only after the next look."""

    api = "sdk"

    def __init__(self, server, unavailable_for=0):
        super().__init__()
        self.server, self.unavailable_for, self._queued = server, unavailable_for, []
        self.pin_when_ready = None

    def answer(self, path, body):
        server = self.server
        if len(self.calls) < self.unavailable_for:
            return 503, {"code": 14, "message": "starting"}
        if path == "/gameserver":
            meta = {"labels": dict(server.labels), "annotations": dict(server.annotations)}
            while self._queued:
                marks, mark = self._queued.pop(0)
                marks[f"agones.dev/sdk-{mark['key']}"] = mark["value"]
            return 200, {"object_meta": meta, "status": {"state": server.state, "counters": server.counters}}
        if path.startswith("/metadata/"):
            self._queued.append((server.labels if path.endswith("label") else server.annotations, body))
        if path == "/ready":
            self.pin_when_ready = server.annotations.get("agones.dev/sdk-pin")
        server.state = {"/ready": "Ready", "/allocate": "Allocated", "/shutdown": "Shutdown"}.get(path, server.state)
        return 200, {}


class FakeAllocator(Service):
    """`tls` is the folder of a client that it trusts. Every `contention`th call fails as Agones's can."""

    api = "allocation"

    def __init__(self, folder, servers, contention=0):
        own, self.tls = write_identity(folder / "allocator"), write_identity(folder / "client")
        (self.tls / "ca.crt").write_bytes((own / "tls.crt").read_bytes())
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(own / "tls.crt", own / "tls.key")
        context.load_verify_locations(self.tls / "tls.crt")
        context.verify_mode = ssl.CERT_REQUIRED
        super().__init__(context)
        self.url, self.servers, self._contention = f"https://127.0.0.1:{self.port}", servers, contention

    def answer(self, path, body):
        if self._contention and len(self.calls) % self._contention == 0:
            return 409, {"code": 10, "message": "contention"}
        fitting = (each for wanted in body["gameServerSelectors"] for each in self.servers if each.matches(wanted))
        if (server := next(fitting, None)) is None:
            return 429, {"code": 8, "message": "none is available"}
        server.state = "Allocated"
        server.count += int(body["counters"]["seats"]["amount"])
        return 200, {
            "address": "127.0.0.1",
            "ports": [{"name": "default", "port": server.port}],
            "metadata": {"labels": server.labels, "annotations": server.annotations},
            "counters": server.counters,
        }
