"""What a screen is told of real dice: who has the bag, and who entered a roll or took it back."""

from dicetrip.match.change import TableAccess
from dicetrip.match.real_dice import bag_holders
from dicetrip.match.view import View
from dicetrip.present.america.words import dice_names
from dicetrip.present.scene import Caution
from dicetrip.rules.america.events import Roll
from dicetrip.words import tr


def bag_holder(view: View) -> int:
    """For the roll that is due, or else for the latest."""
    holders = bag_holders(view.record.bag, view.state.rolls, view.bots)
    return holders[-1 if view.roll_due else -2]


def may_take_back(view: View, table: TableAccess) -> bool:
    if view.finished or not (view.record.real_dice and view.state.rolls):
        return False
    news = view.table_info.roll_news
    return table.is_host or bool(news and not news.taken_back and news.by in table.own)


def before_taking_back(view: View, table: TableAccess) -> Caution | None:
    people = {seat for seat, bot in enumerate(view.bots) if not bot}
    if view.can_undo or not people <= view.to_act:
        warning = tr("This roll has been played. Taking it back erases everyone's moves in it.")
    elif people - {*table.own}:  # Their drafts are secret.
        warning = tr("Taking this roll back erases any moves that the others have made in it.")
    else:
        return None
    return Caution(warning, tr("Take it back"))


def roll_news(view: View, table: TableAccess) -> str:
    """Who entered the roll, for those who didn't, or who took it back."""
    news = view.table_info.roll_news
    if news is None or not isinstance(news.roll, Roll):
        return ""
    own = table.is_host if news.by is None else news.by in table.own
    facts = {"name": _name_of(view, news.by), "dice": dice_names(news.roll.dice)}
    if not news.taken_back:
        return "" if own or view.roll_due else tr("{name} entered {dice}.", **facts)
    if own:
        return tr("The roll and its moves are erased.") if news.erased_moves else ""
    if news.erased_moves:
        return tr("{name} took back {dice}, so that roll's moves are erased.", **facts)
    return tr("{name} took back {dice}.", **facts)


def _name_of(view: View, seat: int | None) -> str:
    if seat is not None:
        return view.record.names[seat]
    at_host = [info.name for info in view.table_info.seat_infos if not (info.bot or info.guest)]
    return at_host[0] if len(at_host) == 1 else tr("The host")
