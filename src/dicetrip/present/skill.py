"""Has the coach go over saved games, and keeps what it finds. All of it is slow work."""

from dicetrip.bots import brain_for
from dicetrip.bots.takeaways import tallies
from dicetrip.jobs import Progress
from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Record
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.skill import Finding, IdeaUse, SkillSample, known_skill, note_skill


def recall(catalog: Catalog, game_id: str) -> dict[SkillSample, Finding]:
    return known_skill(catalog, _edition(game_id))


def analyze(
    catalog: Catalog, game_id: str, sample: SkillSample, progress: Progress, *, with_ideas: bool
) -> Finding | None:
    """None for a game that can't be judged. With its ideas, it takes some four times as long."""
    if not (record := record_of(catalog, game_id, sample)):
        return None
    brain, game = brain_for(game_id), (record.state_after(0), record.events, sample.seat, progress)
    finding = Finding(float(brain.given_up(*game)))
    if with_ideas:
        review = brain.review(*game)
        ideas = {
            idea.id: IdeaUse(len(followed), tuple((each.event, each.cost) for each in missed))
            for idea, missed, followed in tallies(review)
        }
        finding = Finding(finding.given_up, ideas, review.untried.id if review.untried else "")
    note_skill(catalog, _edition(game_id), sample, finding)
    return finding


def record_of(catalog: Catalog, game_id: str, sample: SkillSample) -> Record | None:
    """None unless it is a finished game with moves. The file may have changed since its listing."""
    try:
        record, state = read_file(catalog.games.folder / sample.file)
    except BadRecord:
        return None
    has_moves = record.game.id == game_id and not record.game.on_paper
    return record if has_moves and state.finished and sample.seat < len(record.players) else None


def _edition(game_id: str) -> str:
    return f"{game_id} {brain_for(game_id).edition}"
