from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.controls.arbiter import Arbiter
from game.controls.locks import Locks
from game.controls.presses import Interval

WINDOWS_MS = st.sampled_from((0, 1, 8, 50))


@st.composite
def races(draw):
    """When the polls were, and each seat's true moment and delay, all in whole microseconds."""
    gaps = draw(st.lists(st.sampled_from((300, 1000, 1000, 4000, 17000)), min_size=1, max_size=25))
    polls = [sum(gaps[:count]) for count in range(len(gaps) + 1)]
    press = st.tuples(st.integers(1, polls[-1]), st.sampled_from((0, 0, 0, 5000, 20000)))
    return polls, dict(enumerate(draw(st.lists(press, min_size=1, max_size=8))))


def seen(polls, moment, delay):
    since, until = next((a, b) for a, b in pairwise(polls) if a < moment <= b)
    return Interval((since + delay) / 1e6, (until + delay) / 1e6)


def run(window_ms, polls, presses, queue=list, decides_every=1):
    """Hears the race poll by poll, as the loop does, and gives the first verdict."""
    arbiter = Arbiter(window_ms)
    for count, (since, until) in enumerate(pairwise(polls), 1):
        for seat in queue(s for s, (moment, _) in presses.items() if since < moment <= until):
            arbiter.hear(seat, seen(polls, *presses[seat]))
        if count % decides_every == 0 and (winners := arbiter.decide(until / 1e6)):
            return winners
    return arbiter.decide(10)


@given(races(), WINDOWS_MS)
def test_the_winners_are_all_whom_nobody_beats(race, window_ms):
    polls, presses = race
    when = {seat: seen(polls, *press) for seat, press in presses.items()}

    def beats(one, other):
        return one.end <= other.start and round((other.end - one.end) * 1e6) >= window_ms * 1000

    unbeaten = [seat for seat in when if not any(beats(one, when[seat]) for one in when.values())]
    assert run(window_ms, polls, presses) == tuple(unbeaten)


@given(races(), WINDOWS_MS)
def test_whoever_was_truly_first_is_always_a_winner(race, window_ms):
    polls, presses = race
    assert min(presses, key=lambda seat: sum(presses[seat])) in run(window_ms, polls, presses)


@given(races(), WINDOWS_MS, st.permutations(range(8)), st.integers(1, 20))
def test_the_queue_and_the_ticks_never_change_the_outcome(race, window_ms, order, decides_every):
    def shuffled(seats):
        return sorted(seats, key=order.index)

    assert run(window_ms, *race, shuffled, decides_every) == run(window_ms, *race)


@given(races(), WINDOWS_MS, st.permutations(range(8)))
def test_changing_seats_never_changes_the_outcome(race, window_ms, seat_of):
    polls, presses = race
    moved = dict(sorted((seat_of[player], press) for player, press in presses.items()))
    winners = {seat_of[player] for player in run(window_ms, polls, presses)}
    assert set(run(window_ms, polls, moved)) == winners


def test_it_decides_as_soon_as_the_window_has_passed():
    arbiter = Arbiter(8)
    arbiter.hear(3, Interval(1.000, 1.001))
    assert arbiter.decide(1.008) == ()
    assert arbiter.decide(1.009) == (3,)


def test_each_press_while_locked_starts_the_lock_again():
    locks = Locks(0.5)
    locks.false_start(0)
    locks.tick(5)
    locks.open_race()
    for _ in range(10):
        locks.tick(0.4)
        assert locks.stops(0)
    locks.tick(0.5)
    assert not locks.stops(0)
