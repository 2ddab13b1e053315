import sys
import threading
import time

import pytest
from models.stand_in import completion, error, in_turn, message, point_at, serving

from eval_consistency.inputs.cases import Turn
from eval_consistency.models import limits
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.models.model import Job, Prompt, UnreadableAnswer
from eval_consistency.support.errors import InputError, ModelError

KEY = "sk-a-made-up-key-0123456789"
SAYS = {"openai": completion, "anthropic": message}
both = pytest.mark.parametrize("backend", SAYS)


@pytest.fixture
def server(monkeypatch):
    with serving() as server:
        point_at(server, monkeypatch)
        yield server


def ask(backend, count=1, user="hello"):
    answers = {}
    prompts = [Prompt("be her", (Turn("user", user),), take) for take in range(count)]
    ask_all(job := Job(open_model(f"{backend}:m:7b"), prompts, answers.__setitem__, "Asking"))
    return {index: answer.text for index, answer in answers.items()}, job.failures


@both
def test_calls_are_stated_before_and_usage_after(server, backend, capsys):
    server.respond = in_turn(SAYS[backend]("嗯\nhi"))
    assert ask(backend, 2) == ({0: "嗯\nhi", 1: "嗯\nhi"}, {})
    assert capsys.readouterr() == (
        "",
        f"Asking: 2 calls to {backend}:m:7b.\nUsed: 2 calls to served; 20 tokens in, 6 out.\n",
    )
    sent = server.requests[0]
    assert sent.body["model"] == "m:7b"
    assert "be her" in sent.text
    assert sent.body.keys() <= {"model", "messages", "system", "max_tokens"}
    assert ("max_tokens" in sent.body) == (backend == "anthropic")


@both
@pytest.mark.parametrize("status", [429, 500, 503, 529])
def test_a_busy_server_is_tried_again(server, backend, status):
    server.respond = in_turn(error(status), error(status), SAYS[backend]("hi"))
    assert ask(backend) == ({0: "hi"}, {})


@both
@pytest.mark.parametrize(
    "response",
    [
        error(401),
        error(402),
        error(404),
        error(400, "Model Not Exist"),
        error(400, "we serve only other ones"),
        error(400, "Your credit balance is too low"),
        error(429, code="1113"),
        error(429, code="insufficient_quota"),
        error(429, details={"error_code": "enforced_spend_limit_reached"}),
        error(503),
        (200, "<html>a web page</html>", {"content-type": "text/html"}),
        (200, {"error": {"message": "upstream failed"}}, {}),
    ],
)
def test_a_lasting_failure_stops_the_rest(server, backend, response, monkeypatch):
    monkeypatch.setattr(limits, "RETRIES", 0)
    server.respond = in_turn(response)
    with pytest.raises(ModelError):
        ask(backend, 100)
    assert len(server.requests) < 10


@both
def test_a_rejected_prompt_does_not_stop_the_others(server, backend):
    server.respond = in_turn(error(400, "too long"), SAYS[backend]("hi"))
    answers, failures = ask(backend, 6)
    assert len(answers) == 5
    assert ["too long" in reason for reason in failures.values()] == [True]


@pytest.mark.parametrize(
    ("backend", "response", "reason"),
    [
        ("anthropic", message("half a", "max_tokens"), "cut short"),
        ("anthropic", message("half a", "model_context_window_exceeded"), "cut short"),
        ("anthropic", message("I can't", "refusal"), "refused"),
        ("anthropic", message(" \n"), "empty"),
        ("openai", completion("half a", "length"), "cut short"),
        ("openai", completion("half a", "insufficient_system_resource"), "cut short"),
        ("openai", completion("half a", "model_context_window_exceeded"), "cut short"),
        ("openai", completion("x", "sensitive"), "refused"),
        ("openai", completion("x", "content_filter"), "refused"),
        ("openai", completion(None, refusal="I can't"), "refused"),
        ("openai", completion(None, reasoning_content="hmm"), "empty"),
        ("openai", completion("<think>and on and on"), "cut short"),
        ("openai", completion("<think>hmm</think>"), "empty"),
    ],
)
def test_a_faulty_answer_is_asked_once_more_and_never_becomes_text(server, backend, response, reason):
    server.respond = in_turn(response)
    answers, failures = ask(backend)
    assert not answers
    assert reason in failures[0]
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("<think>\nhmm\n</think>\n\nhi", "hi"),
        ("hmm\n</think>\nhi", "hi"),
        ('{"quote": "<think>a</think> b"}', '{"quote": "<think>a</think> b"}'),
        ([{"type": "thinking"}, {"type": "text", "text": "hi"}], "hi"),
    ],
)
def test_thinking_is_dropped_but_a_quoted_tag_stays(server, content, text):
    server.respond = in_turn(completion(content))
    assert ask("openai") == ({0: text}, {})


def test_an_error_inside_a_200(server, monkeypatch):
    monkeypatch.setattr("eval_consistency.models.backends.openai_api.FIRST_PAUSE", 0)
    limited, broke = ((200, {"base_resp": {"status_code": code}}, {}) for code in (1002, 1008))
    server.respond = in_turn(limited, completion("hi"), broke)
    assert ask("openai") == ({0: "hi"}, {})
    with pytest.raises(ModelError, match="1008"):
        ask("openai")


@pytest.mark.parametrize(
    ("prompt", "read", "clipped"),
    [
        ("word " * 3000, 4096, False),
        ("word " * 2040, 2050, False),
        ("word " * 3000, 30, False),
        ("word " * 6000, 4096, True),
        ("word " * 6000, 3000, True),
        ("word " * 2100, 1026, True),
        ('{"id": "a1", "reply": "no"}\n' * 400, 2050, True),
        ("她说话很短，很少用标点。" * 350, 2050, True),
    ],
    ids=range(8),
)
def test_a_prompt_that_the_server_shortened_is_no_answer(server, prompt, read, clipped):
    server.respond = in_turn(completion("hi", prompt_tokens=read))
    answers, failures = ask("openai", user=prompt)
    assert (not answers, "context length" in str(failures)) == (clipped, clipped)


def test_the_limit_on_tokens_goes_by_the_name_that_the_server_takes(server, monkeypatch):
    monkeypatch.setenv("PERSONA_EVAL_MAX_TOKENS", "900")
    monkeypatch.setenv("PERSONA_EVAL_CONCURRENCY", "1")
    refusal = error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    server.respond = lambda request: refusal if "max_tokens" in request.body else completion("hi")
    assert ask("openai", 2) == ({0: "hi", 1: "hi"}, {})
    assert [request.body.get("max_completion_tokens") for request in server.requests] == [None, 900, 900]


@both
def test_a_chat_is_sent_as_turns_that_alternate_from_the_user(server, backend):
    server.respond = in_turn(SAYS[backend]("hi"))
    turns = [("assistant", "hey"), ("user", "a"), ("user", "b"), ("assistant", "c"), ("user", "d")]
    prompt = Prompt("", tuple(Turn(*turn) for turn in turns))
    ask_all(Job(open_model(f"{backend}:m"), [prompt], lambda index, answer: None))
    sent = server.requests[0].body
    assert [each["role"] for each in sent["messages"]] == ["user", "assistant"] * 2 + ["user"]
    assert [each["content"] for each in sent["messages"][1:]] == ["hey", "a\nb", "c", "d"]
    assert "system" not in sent


@both
@pytest.mark.parametrize("drips", [False, True])
def test_a_time_out_is_a_failure(server, backend, drips, monkeypatch):
    monkeypatch.setattr(limits, "timeout", lambda: 1)
    released = threading.Event()

    def body():
        while not released.wait(0.05):
            yield b"\n" * drips

    server.respond = lambda request: (200, body(), {})
    answers, failures = ask(backend)
    released.set()
    assert not answers
    assert "PERSONA_EVAL_TIMEOUT" in failures[0]


@both
def test_a_server_that_is_down(server, backend, monkeypatch):
    monkeypatch.setattr(limits, "RETRIES", 0)
    server.shutdown()
    server.server_close()
    with pytest.raises(ModelError, match=f"{backend.upper()}_BASE_URL"):
        ask(backend)


def test_calls_run_side_by_side_up_to_the_limit(server, monkeypatch):
    monkeypatch.setenv("PERSONA_EVAL_CONCURRENCY", "3")
    together, running, counts = threading.Barrier(3), [], []

    def respond(request):
        running.append(request)
        counts.append(len(running))
        together.wait(20)
        time.sleep(0.05)
        running.pop()
        return completion("hi")

    server.respond = respond
    assert len(ask("openai", 9)[0]) == 9
    assert max(counts) == 3


def test_the_caller_can_reject_an_answer(server):
    server.respond = in_turn(completion("prose"), completion("7"), completion("prose"))
    numbers = []

    def read(index, answer):
        if not answer.text.isdigit():
            raise UnreadableAnswer("no number")
        numbers.append(int(answer.text))

    first, second = (Job(open_model("openai:m"), [Prompt.single("", "count")], read) for _ in range(2))
    ask_all(first)
    ask_all(second)
    assert first.failures == {}
    assert "no number" in second.failures[0]
    assert (numbers, len(server.requests)) == ([7], 4)


@both
def test_an_echoed_key_appears_nowhere(server, backend, monkeypatch, capsys):
    monkeypatch.setenv(f"{backend.upper()}_API_KEY", f"{KEY}\n")
    server.respond = in_turn(SAYS[backend](f"got {KEY}"), error(400, KEY), error(401, f"bad key {KEY}"))
    answered, failed = ask(backend), ask(backend)
    with pytest.raises(ModelError, match="bad key") as raised:
        ask(backend)
    assert KEY in str(server.requests[0].headers)
    assert KEY not in f"{answered}{failed}{raised.value}{capsys.readouterr()}"


@pytest.mark.parametrize(("backend", "other"), [("openai", "ANTHROPIC"), ("anthropic", "OPENAI")])
def test_another_providers_key_is_not_sent(server, backend, other, monkeypatch):
    monkeypatch.setenv(f"{other}_API_KEY", KEY)
    server.respond = in_turn(SAYS[backend]("hi"))
    assert ask(backend)[0]
    assert KEY not in str(server.requests[0].headers)


def test_a_token_for_another_provider_travels_without_the_anthropic_key(server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "their-token")
    server.respond = in_turn(message("hi"))
    ask("anthropic")
    assert server.requests[0].headers["authorization"] == "Bearer their-token"
    assert KEY not in str(server.requests[0].headers)


@both
def test_neither_a_redirect_nor_a_proxy_takes_a_local_call_elsewhere(server, backend, monkeypatch):
    with serving() as elsewhere:
        monkeypatch.setenv("http_proxy", elsewhere.url)
        elsewhere.respond = in_turn(SAYS[backend]("hi"))
        server.respond = in_turn((307, "", {"location": elsewhere.url}))
        with pytest.raises(ModelError, match="307"):
            ask(backend)
        assert not elsewhere.requests


@both
def test_a_proxy_that_cannot_be_used_is_named(server, backend, monkeypatch):
    monkeypatch.setenv("all_proxy", server.url.replace("http", "socks"))
    # An address of this machine that is not recognised as one, so the proxy applies.
    monkeypatch.setenv(f"{backend.upper()}_BASE_URL", server.url.replace("127.0.0.1", "127.1"))
    with pytest.raises(ModelError, match="ALL_PROXY"):
        ask(backend)


@pytest.mark.parametrize("spec", ["", "gpt", "openai", "anthropic:", "ollama:qwen", "agent:opus"])
def test_a_spec_that_names_no_model(spec):
    with pytest.raises(InputError, match="openai:MODEL"):
        open_model(spec)


@both
def test_what_is_wrong_with_the_set_up_is_found_without_a_call(server, backend, monkeypatch):
    address = f"{backend.upper()}_BASE_URL"
    monkeypatch.setenv(address, "localhost:11434")
    with pytest.raises(InputError, match="http://"):
        open_model(f"{backend}:m")
    monkeypatch.delenv(address)
    with pytest.raises(ModelError, match=f"{backend.upper()}_API_KEY"):
        open_model(f"{backend}:m")
    monkeypatch.setitem(sys.modules, backend, None)
    monkeypatch.delitem(sys.modules, f"eval_consistency.models.backends.{backend}_api")
    with pytest.raises(ModelError, match=rf"\[{backend}\]"):
        open_model(f"{backend}:m")
