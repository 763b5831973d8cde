"""Random runs on three data folders, beside a model of what each should hold."""

from random import Random

import pytest

from dicetrip.match.names import name_key
from dicetrip.storage import nights
from dicetrip.storage.recent import last_played
from tests.storage.households import Computer, Households, take_in

RUNS = [
    *((seed, 60) for seed in range(6)),
    *(pytest.param(seed, 150, marks=pytest.mark.soak) for seed in range(100, 300)),
]


@pytest.mark.parametrize(("seed", "steps"), RUNS)
def test_seats_and_results_are_safe_and_the_order_of_imports_is_no_matter(tmp_path, seed, steps):
    households = Households(tmp_path, seed)
    for step in range(steps):
        at, action = households.step()
        print(step, at.folder.name, action)
        check_games(at, households.stories)
        check_people(at)

    chance = Random(seed)
    sent = [path for path, *_ in households.parcels]
    for number, suffixes in enumerate([(".zip", ".dicetrip"), (".dicetrip",)]):
        paths = [path for path in sent if path.suffix in suffixes]
        paths = [*chance.sample(paths, min(6, len(paths))), households.first_releases_archive()]
        chance.shuffle(paths)
        first = restored(tmp_path / f"{number} forward", paths)
        assert restored(tmp_path / f"{number} backward", paths[::-1]) == first
        chance.shuffle(paths)
        opened = restored(tmp_path / f"{number} opened", paths, opening=True)
        assert opened["games"] == first["games"]
    for at in households.computers:
        backup = households.back_up(at)
        assert restored(at.folder.with_suffix(".new"), [backup]) == summary(at)


@pytest.mark.parametrize(
    "seed",
    [*range(50, 64), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(100, 600))],
)
def test_the_branches_of_one_game_meet_alike_in_any_order(tmp_path, seed):
    households, chance = Households(tmp_path, seed), Random(seed)
    paths = households.branches_of_one_game(5)
    first = restored(tmp_path / "first", paths)["games"]
    for number in range(3):
        chance.shuffle(paths)
        assert restored(tmp_path / str(number), paths, opening=number == 2)["games"] == first


def check_games(at, stories):
    history = at.history()
    assert {entry.origin for entry in history} == at.model.games.keys()
    for origin, known in at.model.games.items():
        story, entries = stories[origin], [entry for entry in history if entry.origin == origin]
        listed = [(at.record_of(entry).events, entry.persons) for entry in entries]
        if not story.branched:
            assert listed == [(story.moves[known.move], story.seatings[known.seating])]
        for events, persons in listed:
            assert events in story.moves and persons in story.seatings
        assert known.results - story.taken_back <= {events for events, _ in listed}
        if entries[0].on_paper:
            assert sum(entry.counted for entry in entries) == 1


def check_people(at):
    people, model = at.people, at.model
    for player in {player for entry in at.history() for player in entry.players}:
        person = people.person_of(player)
        assert {each.id for each in (person, *people.merged_into(person))} == model.group(
            player.person
        )
        assert people.is_deleted(people.who(player)) == model.is_deleted(player.person)
        assert model.fact("name", person.id) in (None, person.name)
    labels = [name_key(people.label(person)) for person in people.everyone]
    assert len({*labels}) == len(labels)


def restored(folder, paths, opening=False):
    at = Computer(folder)
    at.history()
    for path in paths:
        take_in(at, path, opening=opening)
        at.history()
    return summary(at)


def summary(at):
    """What users can see. A person is told by their games, since ids may be made up anew."""
    history, played = at.history(), last_played(at.catalog, 100)
    games, seats, recent = [], {}, []
    for entry in history:
        record = at.record_of(entry)
        moves = (entry.origin, hash(record.events), entry.when)
        games.append((*moves, entry.persons, entry.aids, entry.counted, len(entry.rivals)))
        recent.append((played[entry.file], entry.origin))
        for seat, player in enumerate(entry.players):
            seats.setdefault(at.people.person_of(player), []).append((*moves, seat))
    people = [
        (sorted(own), name_key(person.name), person in at.people.deleted)
        for person, own in seats.items()
    ]
    at.catalog.close()
    return {
        "games": sorted(games),
        "people": sorted(people),
        "nights": nights.find_nights(at.catalog, at.user.settings, at.user.people),
        "recent": [origin for _, origin in sorted(recent)],
    }
