"""Three computers whose users do random things, each beside its model."""

from dataclasses import replace
from datetime import timedelta
from itertools import count
from random import Random

from dicetrip.jobs import finish
from dicetrip.match.match import Match, new_id, now
from dicetrip.match.reading import read_file
from dicetrip.match.record import Aid, Player, Record
from dicetrip.match.score_pad import ScorePad
from dicetrip.match.writing import write_bytes
from dicetrip.rules import GAMES, ON_PAPER
from dicetrip.rules.dodge.paper import Take
from dicetrip.storage import nights
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.deletion import Trash
from dicetrip.storage.exporting import copy_to_send, export_games
from dicetrip.storage.importing import import_file
from dicetrip.storage.own_games import own_games
from dicetrip.storage.people import People
from dicetrip.storage.recent import last_played
from tests.games import random_game, random_step
from tests.storage.folders import archive_of, user_at
from tests.storage.model import Known, Model, Story

NAMES = ("Sam", "SAM", "Ada", "Zoë", "Zoe\u0308", "Player 1")


class Computer:
    def __init__(self, folder, clock=lambda: 0):
        self.folder, self._clock, self.model = folder, clock, Model()
        self.start()

    def start(self):
        self.user = user_at(self.folder)._replace(people=People(self.folder, clock=self._clock))
        self.games, self.people = self.user.games, self.user.people
        self.catalog = Catalog(self.games)

    def history(self):
        """Opens it, as the window does."""
        entries = self.catalog.answer(self.catalog.entries)
        self.people.note_history(self.catalog.players())
        return entries

    def record_of(self, entry):
        return self.games.version_in(entry.file).record


class Households:
    """Each method that takes a computer is something that a user does there."""

    def __init__(self, folder, seed):
        self._folder, self._chance, self._time = folder, Random(seed), 0
        self._numbers, self._began = count(), now() - timedelta(days=30)
        self.computers = [Computer(folder / name, lambda: self._time) for name in "abc"]
        self.stories: dict[str, Story] = {}
        self.parcels = []
        """Each file that was sent, with the games and the facts that it should carry."""

    def step(self):
        """Returns the computer at which something was done, and what."""
        self._time += 1
        weights = {
            self.begin_game: 1 + 6 * (len(self.stories) < 3),
            self.play_on: 9,
            self.give_seat: 2,
            self.choose_version: 1,
            self.rename: 2,
            self.merge: 2,
            self.undo_merge: 2,
            self.end_night: 1,
            self.delete_game: 1,
            self.delete_person: 1,
            self.undo_delete: 1,
            self.back_up: 3,
            self.export: 1,
            self.send_game: 3,
            self.receive: 6,
            self.sync: 3,
            self.restart: 1,
        }
        (action,) = self._chance.choices([*weights], [*weights.values()])
        action(at := self._chance.choice(self.computers))
        return at, action.__name__

    def begin_game(self, at):
        players = tuple(self._someone(at) for _ in range(2))
        if len({at.people.who(player) for player in players}) < 2:
            return
        game = self._chance.choice([*GAMES.values(), *[ON_PAPER["dodge-dice"]] * 3])
        seed = None if game.on_paper else self._chance.randrange(1000)
        record = Record(game, players, seed=seed, id=new_id(), started=self._now)
        self.stories[record.id] = Story([()], [tuple(player.person for player in players)])
        at.model.games[record.id] = Known()
        self._play(at, record.id, record)

    def play_on(self, at):
        if entry := self._pick(e for e in at.history() if e.on_paper or not e.finished):
            record = at.games.open(at.record_of(entry), entry.file)
            self._play(at, entry.origin, at.people.with_current_names(record))

    def give_seat(self, at):
        if not (entry := self._pick(at.history())):
            return
        seat, player = self._chance.randrange(2), self._someone(at)
        if at.people.who(player) not in map(at.people.who, entry.players):
            at.games.give_seat(entry.file, seat, player)
            story, known = self.stories[entry.origin], at.model.games[entry.origin]
            story.branched |= known.seating != len(story.seatings) - 1
            story.seatings.append(
                (*entry.persons[:seat], player.person, *entry.persons[seat + 1 :])
            )
            at.model.games[entry.origin] = known._replace(seating=len(story.seatings) - 1)

    def choose_version(self, at):
        history = at.history()
        if entry := self._pick(entry for entry in history if entry.rivals):
            story = self.stories[entry.origin]
            assert story.branched, "Only what can't be known is asked."
            story.taken_back |= {
                at.record_of(rival).events
                for rival in history
                if rival.file in entry.rivals and rival.on_paper
            }
            at.games.choose_version(entry.file)

    def rename(self, at):
        person, name = self._pick(at.people.everyone), self._chance.choice(NAMES)
        if person and person.name != name:
            at.people.rename(person, name)
            self._say(at, "name", person.id, name)

    def merge(self, at):
        if len(at.people.everyone) > 1:
            person, into = self._chance.sample(at.people.everyone, 2)
            at.people.merge(person, into)
            self._say(at, "into", person.id, into.id)

    def undo_merge(self, at):
        merged = (person for head in at.people.everyone for person in at.people.merged_into(head))
        if person := self._pick(merged):
            head = at.people.head_of(person)
            at.people.undo_merge(person)
            self._say(at, "into", person.id, "")
            if at.model.fact("into", head.id):  # Two computers' merges had made a circle.
                self._say(at, "into", head.id, "")

    def end_night(self, at):
        """Or takes that back."""
        if entry := self._pick(entry for entry in at.history() if entry.is_contest):
            ended = nights.was_ended([entry], at.user.settings)
            nights.set_ended([entry], at.user.settings, not ended)

    def delete_game(self, at):
        if entry := self._pick(at.history()):
            self._delete(at, [entry.file])

    def delete_person(self, at):
        history, model = at.history(), at.model
        if person := self._pick(at.people.everyone):
            group = model.group(person.id)
            files = own_games(at.catalog, at.people, [person])
            for member in sorted(group):
                if not model.fact("deleted", member):
                    self._say(at, "deleted", member, True)
            theirs = (e for e in history if group & {*e.persons})
            assert {*files} == {e.file for e in theirs if all(map(model.is_deleted, e.persons))}
            if files:
                self._delete(at, files)
            at.people.delete([person])

    def undo_delete(self, at):
        if at.model.deletions:
            finish(Trash(at.games).undo())
            at.model.learn(at.model.deletions.pop())

    def back_up(self, at):
        return self.export(at, everything=True)

    def export(self, at, everything=False):
        history, chosen, games, facts = at.history(), None, at.model.games, at.model.facts
        if history and not everything:
            origin = self._chance.choice(history).origin
            entries = [entry for entry in history if entry.origin == origin]
            chosen, games = [entry.file for entry in entries], {origin: games[origin]}
            facts = at.model.facts_about(person for entry in entries for person in entry.persons)
        exported = finish(export_games(at.user, chosen, last_played(at.catalog)))
        assert exported.games == len(chosen or history)
        return self._send(exported.data, ".zip", games, facts)

    def send_game(self, at):
        if entry := self._pick(at.history()):
            record, known = at.record_of(entry), at.model.games[entry.origin]
            games = {entry.origin: known._replace(results=known.results & {record.events})}
            self._send(write_bytes(copy_to_send(at.user, record)), ".dicetrip", games, {})

    def receive(self, at):
        if parcel := self._pick(self.parcels):
            path, games, facts = parcel
            take_in(at, path, opening=self._chance.random() < 0.5)
            at.model.learn(games, facts)

    def sync(self, at):
        """Brings another computer's files. Of two with one name, either becomes a conflict copy."""
        other = self._chance.choice([each for each in self.computers if each is not at])
        at.games.folder.mkdir(parents=True, exist_ok=True)
        here = {(at.games.folder / name).read_bytes() for name in at.games.names()}
        for name in sorted(other.games.names()):
            if (data := (other.games.folder / name).read_bytes()) not in here:
                path = at.games.folder / name
                aside = path.with_stem(f"{path.stem[:46]} (conflict {next(self._numbers)})")
                if path.exists() and self._chance.random() < 0.5:
                    path.rename(aside)
                (aside if path.exists() else path).write_bytes(data)
        at.model.learn(other.model.games)

    def restart(self, at):
        at.catalog.close()
        if self._chance.random() < 0.5:
            at.catalog.database.path.unlink(missing_ok=True)
        at.start()

    def first_releases_archive(self):
        """Returns the path of an archive whose players have no ids."""
        names = self._chance.sample(["sam", "Ada", "Zoë", "Player 1"], 2)
        record = random_game("dodge-dice", names, self._chance.randrange(1000))
        path = self._folder / f"{next(self._numbers)}.zip"
        path.write_bytes(archive_of(replace(record, started=self._began, finished=self._began)))
        return path

    def branches_of_one_game(self, copies):
        """Returns the paths of copies, each of which went on from a random earlier one."""
        at = self.computers[0]
        while not self.stories:
            self.begin_game(at)
        self.send_game(at)
        for number in range(copies - 1):
            self._time += 1
            at = Computer(self._folder / f"branch {number}")
            self.receive(at)
            self._chance.choice([self.give_seat, *[self.play_on] * 4])(at)
            self.send_game(at)
        return [path for path, *_ in self.parcels]

    @property
    def _now(self):
        return self._began + timedelta(hours=self._time)

    def _pick(self, items):
        return self._chance.choice([*items] or [None])

    def _say(self, at, kind, subject, value):
        at.model.facts[kind, subject] = (self._time, value)

    def _someone(self, at):
        """Someone who is picked from the list, or someone new."""
        if (person := self._pick(at.people.everyone)) and self._chance.random() < 0.7:
            return at.people.resolve_players([Player(person.name, person=person.id)])[0]
        return at.people.add(self._chance.choice(NAMES))

    def _play(self, at, origin, record):
        story, known = self.stories[origin], at.model.games[origin]
        at.games.note_shown(record)
        ended = record.finished or self._now  # A score pad keeps its date through a correction.
        record = self._on_paper(story, record) if record.game.on_paper else self._with_dice(record)
        record = replace(record, finished=ended if record.is_over else None)
        assert at.games.save(record) is None
        story.branched |= known.move != len(story.moves) - 1
        story.moves.append(record.events)
        results = known.results | ({record.events} if record.is_over else set())
        at.model.games[origin] = Known(len(story.moves) - 1, known.seating, results)

    def _on_paper(self, story, record):
        pad = ScorePad(record)
        for _ in range(min(self._chance.randrange(3), len(record.events))):
            story.taken_back.add(pad.record.events)
            pad.undo()
        for _ in range(self._chance.randrange(not pad.record.events, 5)):
            if not pad.view.finished:
                pad.note(Take(self._chance.randrange(2), "red"))
        return pad.record

    def _with_dice(self, record):
        match = Match(record)
        for _ in range(self._chance.choice([2, 8, 9999])):
            if not match.finished:
                random_step(match, self._chance)
        hinted = self._chance.random() < 0.3
        return match.record.aided(Aid.HINTED, self._chance.randrange(2)) if hinted else match.record

    def _delete(self, at, files):
        history, gone = at.history(), {}
        for origin in {entry.origin for entry in history if entry.file in files}:
            versions = [entry for entry in history if entry.origin == origin]
            going = {at.record_of(entry).events for entry in versions if entry.file in files}
            known = gone[origin] = at.model.games.pop(origin)
            if any(entry.file not in files for entry in versions):
                at.model.games[origin] = known._replace(results=known.results - going)
        at.model.deletions.append(gone)
        finish(Trash(at.games).delete(files))

    def _send(self, data, suffix, games, facts):
        (path := self._folder / f"{next(self._numbers)}{suffix}").write_bytes(data)
        self.parcels.append((path, dict(games), dict(facts)))
        return path


def take_in(at, path, *, opening=False):
    """Imports a file, or with `opening`, opens a single game as the window does."""
    if opening and path.suffix == ".dicetrip":
        at.games.save(at.people.with_current_names(at.games.open(read_file(path).record)))
    else:
        finish(import_file(at.user, path))
