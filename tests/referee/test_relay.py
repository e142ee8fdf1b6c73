import pytest

from pbm.dice import drand
from pbm.errors import Refusal
from pbm.referee.relay import fetch_round
from tests.relays import Relay, real_rounds, signature_of, use_test_key


def refusal(relays, round_=100, timeout=20):
    with pytest.raises(Refusal) as refused:
        fetch_round(relays, round_, timeout)
    return str(refused.value)


def test_a_real_round_is_fetched_under_the_pinned_key(shared):
    rounds = real_rounds(shared)
    with Relay(rounds=rounds) as relay:
        for address in (relay.url, f"{relay.url}/", f"{relay.url}/{drand.CHAIN_HASH}"):
            assert fetch_round([address], 1000, 20) == rounds[1000]
        assert "too early (HTTP 404)" in refusal([relay.url], 1001)


@pytest.mark.parametrize(
    ("mood", "cause"),
    [
        ("down", "is down (HTTP 503)"),
        ("hanging up", "is down"),
        ("wrong", "gave a wrong signature"),
        ("wrong round", "gave the wrong round, 101"),
        ("not json", "gave an answer that is not JSON"),
        ("no round", "gave JSON without a round"),
        ("not http", "gave an answer that is not sound HTTP"),
        ("huge", "gave an answer over the limit of 4,096 bytes"),
        ("redirecting", "answered with a redirect"),
    ],
)
def test_a_bad_relay_is_named_with_its_fault(monkeypatch, mood, cause):
    use_test_key(monkeypatch)
    with Relay(mood=mood) as relay:
        assert f"{relay.url} {cause}" in refusal([relay.url])
        assert relay.asked == [100]


@pytest.mark.parametrize("mood", ["dripping", "silent"])
def test_the_timeout_covers_the_whole_answer(monkeypatch, mood):
    use_test_key(monkeypatch)
    with Relay(mood=mood) as relay:
        assert "is too slow" in refusal([relay.url], timeout=0.2)


def test_a_round_is_too_early_until_its_time(monkeypatch):
    use_test_key(monkeypatch)
    with Relay(now=lambda: drand.time_of(100)) as relay:
        assert "too early (HTTP 425)" in refusal([relay.url], 101)
        assert fetch_round([relay.url], 100, 20) == signature_of(100)


def test_relays_are_asked_in_order_until_one_is_right(monkeypatch):
    use_test_key(monkeypatch)
    with Relay(mood="wrong") as first, Relay() as second, Relay(mood="down") as third:
        relays = [first.url, second.url, third.url]
        assert fetch_round(relays, 100, 20) == signature_of(100)
        assert (first.asked, second.asked, third.asked) == ([100], [100], [])
        second.mood = "not json"
        assert [line.split()[0] for line in refusal(relays).splitlines()[1:]] == relays


def test_a_relay_that_has_stopped_is_down():
    with Relay() as relay:
        pass
    assert f"{relay.url} is down" in refusal([relay.url])


def test_https_is_not_given_up_for_plain_http():
    with Relay() as relay:
        assert "could not be fetched" in refusal([relay.url.replace("http", "https")], timeout=1)
        assert relay.asked == []


@pytest.mark.parametrize("address", ["file:///round.json", "127.0.0.1", "http://127.0.0.1:x", ""])
def test_only_web_addresses_are_opened(address):
    assert "is not a web address" in refusal([address])


def test_having_no_relay_is_said():
    assert "No relay is named" in refusal([])
