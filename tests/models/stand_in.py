"""A scripted model server on the loopback interface, and the shapes of what it can send."""

import json
import os
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from uuid import uuid4


@contextmanager
def serving():
    """`server.respond(request)` gives (status, body, headers); `server.requests` holds what arrived.

    A body is text, a JSON object, or pieces of bytes that are sent as they come.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            text = json.dumps(body, ensure_ascii=False)
            request = SimpleNamespace(path=self.path, headers=self.headers, body=body, text=text)
            server.requests.append(request)
            status, content, headers = server.respond(request)
            with suppress(ConnectionError):
                self.send_response(status)
                for name, value in ({"content-type": "application/json"} | headers).items():
                    self.send_header(name, value)
                if isinstance(content, str | dict):
                    content = [(content if isinstance(content, str) else json.dumps(content)).encode()]
                    self.send_header("content-length", str(len(content[0])))
                self.end_headers()
                for piece in content:
                    self.wfile.write(piece)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests = []
    server.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


def point_at(server, monkeypatch):
    """Send both SDKs to `server`, with none of the developer's own keys or proxies."""
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_", "PERSONA_EVAL_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")


def in_turn(*responses):
    """Give these responses in order, then the last one for ever."""
    queue = list(responses)
    return lambda request: queue.pop(0) if len(queue) > 1 else queue[0]


def error(status, message="no", **fields):
    return status, {"type": "error", "error": {"message": message, **fields}}, {"retry-after-ms": "1"}


def completion(text, stop="stop", prompt_tokens=10, **fields):
    choice = {"message": {"role": "assistant", "content": text, **fields}, "finish_reason": stop}
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": 3}
    return 200, {"model": "served", "choices": [choice], "usage": usage}, {}


def message(text, stop="end_turn"):
    content = [{"type": "thinking", "thinking": "hmm", "signature": ""}, {"type": "text", "text": text}]
    usage = {"input_tokens": 10, "output_tokens": 3}
    return 200, {"model": "served", "content": content, "stop_reason": stop, "usage": usage}, {}


def stream(text="", stop="end_turn", *, tool=None, **arguments):
    """Text or a tool call, as the events that the Claude Code client reads."""
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": text}
    if tool:
        block = {"type": "tool_use", "id": f"toolu_{uuid4().hex}", "name": tool, "input": {}}
        delta, stop = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}, "tool_use"
    start = {
        "id": f"msg_{uuid4().hex}",
        "type": "message",
        "role": "assistant",
        "model": "served",
        "content": [],
    }
    events = {
        "message_start": {"message": start | {"usage": {"input_tokens": 10, "output_tokens": 0}}},
        "content_block_start": {"index": 0, "content_block": block},
        "content_block_delta": {"index": 0, "delta": delta},
        "content_block_stop": {"index": 0},
        "message_delta": {"delta": {"stop_reason": stop}, "usage": {"output_tokens": 3}},
        "message_stop": {},
    }
    body = "".join(
        f"event: {kind}\ndata: {json.dumps({'type': kind} | data)}\n\n" for kind, data in events.items()
    )
    return 200, body, {"content-type": "text/event-stream"}
