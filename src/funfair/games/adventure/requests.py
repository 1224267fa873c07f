"""Serves what a command asks of the satchel, the map and the journal, and turns the story's news into events."""

from funfair.games.adventure.controls import Command
from funfair.games.adventure.hero import faint
from funfair.games.adventure.state import Happened
from funfair.games.adventure.turn import Turn
from funfair.systems.atlas import Mark
from funfair.systems.inventory import Order

_OF_ITEMS = ("got", "lost", "used", "made", "equipped", "dropped")
_WORTH_SAVING = ("started", "completed", "finished", "destroyed", "made")


def serve(turn: Turn, command: Command) -> None:
    state, island = turn.state, turn.island
    if command.follow:
        island.quests.follow(state.log, command.follow - 1)
    if command.mark_act:
        island.atlas.mark(state.chart, Mark(command.mark_act, command.mark_x, command.mark_y))
    if state.hero.away:
        return
    if command.bag_act and (refusal := island.items.apply(state.bag, Order(*command.order), turn.post)):
        turn.emit(Happened.REFUSED, int(refusal))
    if command.home and not (state.talk.busy or state.showing.busy):
        faint(turn)


def announce(turn: Turn) -> None:
    state, island = turn.state, turn.island
    for verb, name, amount in turn.post.heard:
        if verb in _OF_ITEMS:
            turn.emit(Happened(verb), island.items.numbers[name], amount)
        elif verb in ("started", "finished"):
            turn.emit(Happened(verb), island.quests.numbers[name])
        elif verb == "completed":
            turn.emit(Happened.COMPLETED, island.quests.task_numbers[name])
        elif verb in ("heal", "energise"):
            turn.emit(Happened(verb), value=amount)
        state.unsaved |= verb in _WORTH_SAVING
    is_busy = state.talk.busy or state.showing.busy or state.hero.away or state.awake or state.won
    if state.unsaved and state.body.grounded and not is_busy:
        state.unsaved = False
        turn.emit(Happened.AUTOSAVE)
