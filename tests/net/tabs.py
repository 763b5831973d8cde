"""Reads what a guest's page shows, and plays on it. Any scripted tab will do."""

import json
from random import Random

from dicetrip.match.acts import Act, ActKind
from dicetrip.net import hosted
from dicetrip.net.invitation import new_token
from tests.games import new_game
from tools.phones.memory import Room


def table_of(game_id, seed=None, names=("Bo", "Cy")):
    """A game in memory that has just begun, with only guests at it."""
    room = Room(new_game(game_id, (), seed))
    tabs = [room.join(name, new_token()) for name in names]
    room.table.start()
    if room.table.match.roll_due:
        room.table.act(Act(ActKind.ROLL))
    room.deliver()
    return room, *tabs


def restart(room):
    """The host comes back with only what it had stored. Every page has lost its line."""
    table = room.table
    stored = json.loads(json.dumps(hosted.stored(table)))
    saved = {table.previous.id: table.previous} if table.previous else {}
    room.serve(hosted.resumed(table.record, stored, saved.get, room.clock))


def play(tab):
    """None unless the page shows a game."""
    return (tab.screen or {}).get("play")


def scene(tab):
    return play(tab)["scene"]


def board(tab):
    return scene(tab)["board"]


def names(tab):
    return [row["name"] for row in scene(tab)["players"]]


def filled(tab, seat):
    """The states that the page shows as filled on that seat's map."""
    return set(scene(tab)["players"][seat]["detail"])


def refusal(tab):
    prompt = scene(tab)["prompt"]
    return prompt["message"] if prompt["refused"] else ""


def problem(tab):
    """Why the page has no seat."""
    return tab.screen["join"]["problem"]


def take(tab, offer):
    assert offer["enabled"]
    tab.intend(**offer["intent"])


def write(tab):
    """Fills a state of Rolling America, and returns its code."""
    tab.intend("state", code := min(board(tab)["targets"]))
    return code


def step(tab, rng):
    """Makes one of the page's moves, at random. Returns whether it had any."""
    if not play(tab) or scene(tab)["ending"]:
        return False
    shown = board(tab)
    if shown.get("targets"):
        tab.intend("state", rng.choice(shown["targets"]))
        return True
    offers = [scene(tab)["main"], shown.get("pass_die"), *shown.get("gives", ())]
    if offers := [offer for offer in offers if offer and offer["enabled"]]:
        take(tab, rng.choice(offers))
    return bool(offers)


def finish_roll(tab):
    """Plays the dice that are left, and presses Done."""
    while tab.write_something(Random(0)):
        pass
    take(tab, scene(tab)["main"])
