"""One line for what is happening, and one for a hint."""

from collections.abc import Callable

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.hint import Hint, Reason
from game.boxes.cheese_factory.scene import words
from game.language import N_, _

Namer = Callable[[int], str]

_DEEDS: dict[type[ev.Event], str] = {
    ev.TurnStarted: N_("Over to {seat}"),
    ev.Drew: N_("{seat} draws a card"),
    ev.Took: N_("{seat} takes {card}"),
    ev.Bought: N_("{seat} gets the {machine}"),
    ev.Crafted: N_("{seat} makes {recipe}!"),
    ev.Foamed: N_("{seat} sprays Curd Foam!"),
    ev.ConveyorRan: N_("{seat} rolls the belts"),
    ev.Salvaged: N_("{seat} brings back {card}"),
    ev.LetItBurn: N_("{seat} lets it burn"),
    ev.FirePutOut: N_("{seat} puts the fire out!"),
    ev.Bluffed: N_("{seat} says: “It's all milk!”"),
    ev.Believed: N_("{seat} believes it"),
    ev.Shouted: N_("{seat} shouts: “{chef}”"),
    ev.Sealed: N_("{seat} seals {cheese}"),
    ev.Traded: N_("{seat} swaps machines with {target}"),
    ev.Yoinked: N_("{seat} guesses what {target} is holding"),
    ev.MustDiscard: N_("{seat} has too many cards"),
    ev.Discarded: N_("{seat} throws away {card}"),
    ev.LastRound: N_("{seat} has enough points: last round!"),
    ev.Tied: N_("A tie! Everyone plays another round"),
    ev.Reshuffled: N_("The used cards are shuffled"),
}
ADVICE: dict[type[act.Action], str] = {
    act.Draw: N_("Draw a card"),
    act.Take: N_("Take {card}"),
    act.Buy: N_("Buy the {machine}"),
    act.Craft: N_("Make {recipe}"),
    act.PlayFoam: N_("Use Curd Foam on the {row}"),
    act.RunConveyor: N_("Roll the belts"),
    act.Salvage: N_("Bring back {card}"),
    act.PlayFire: N_("Pick {target} and burn their {machine}"),
    act.UseFirestarter: N_("Pick {target} and burn their {cheese}"),
    act.PutOut: N_("Put it out"),
    act.LetBurn: N_("Let it burn"),
    act.Doubt: N_("Doubt it"),
    act.Believe: N_("Believe it"),
    act.SafetyFirst: N_("Have your chef seal {cheese}"),
    act.FreeMarket: N_("Have your chef take {card}"),
    act.LetsTrade: N_("Swap with {target}, your {give} for their {take}"),
    act.LeYoink: N_("Ask {target} for {named}"),
    act.EndTurn: N_("End your turn"),
    act.Discard: N_("Throw away {card}"),
}
REASONS = {
    Reason.MAKE_CHEESE: N_("{advice}: you have all it needs."),
    Reason.REACH_TARGET: N_("{advice}: that brings the last round!"),
    Reason.RISK_A_BLUFF: N_("{advice}: a fib may be worth the risk."),
    Reason.HELPS_RECIPE: N_("{advice}: it helps with {recipe}."),
    Reason.USEFUL_LATER: N_("{advice}: it will be useful later."),
    Reason.TRY_YOUR_LUCK: N_("{advice}: it is cheap, and you may be lucky."),
    Reason.FRESH_MARKET: N_("{advice}: new cards may suit you better."),
    Reason.SLOW_A_RIVAL: N_("{advice}: that slows them down."),
    Reason.KEEP_CHEESE_SAFE: N_("{advice}: it gains points and is safe."),
    Reason.GOOD_TRADE: N_("{advice}: it suits you better."),
    Reason.RIVAL_MAY_HOLD_THESE: N_("{advice}: your chef may yoink them."),
    Reason.NOTHING_LEFT_TO_DO: N_("{advice}: nothing else helps now."),
    Reason.NEEDED_LEAST: N_("{advice}: you need it least."),
    Reason.SAVE_YOUR_OWN: N_("{advice}: it is worth saving."),
    Reason.STOP_THE_LEADER: N_("{advice}: the attacker is ahead."),
    Reason.KEEP_YOUR_TOKEN: N_("{advice}: keep your Token for later."),
    Reason.NO_TOKEN: N_("{advice}: you have no Token."),
    Reason.WORTH_DOUBTING: N_("{advice}: it is worth the risk."),
    Reason.DOUBT_TOO_RISKY: N_("{advice}: doubting could cost your hand."),
}


def caption(event: ev.Event, name: Namer) -> str | None:
    match event:
        case ev.FireStarted(fire):
            return _("Look out, {target}! {attacker} sets your {card} on fire!").format(
                attacker=name(fire.attacker), target=name(fire.target), card=words.name(fire.card)
            )
        case ev.Burnt(fire):
            return _("{target} loses the {card} to the flames!").format(
                target=name(fire.target), card=words.name(fire.card)
            )
        case ev.BluffSettled(doubter=None):
            return _("It really was all milk!") if event.honest else _("A fib, and nobody noticed!")
        case ev.BluffSettled(doubter=int(doubter)):
            text = (
                _("All milk! {name} loses every card")
                if event.honest
                else _("{name} caught a fib!")
            )
            return text.format(name=name(doubter))
    return _filled(_DEEDS[type(event)], event, name) if type(event) in _DEEDS else None


def advice(hint: Hint, name: Namer) -> str:
    return _(REASONS[hint.reason]).format(
        advice=_filled(ADVICE[type(hint.action)], hint.action, name),
        recipe=words.name(hint.recipe) if hint.recipe else "",
    )


def _filled(text: str, deed: ev.Event | act.Action, name: Namer) -> str:
    """Each placeholder is named after a field of the event or action."""
    fields = {}
    for field in deed.__struct_fields__:
        value = getattr(deed, field)
        if field in ("seat", "target"):
            fields[field] = name(value)
        elif field == "row":
            fields[field] = _(words.ROWS[value])
        elif field == "named":
            fields[field] = ", ".join(map(words.name, value))
        elif isinstance(value, str):
            fields[field] = words.name(value)
    return _(text).format(**fields)
