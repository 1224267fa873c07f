"""Managers hear events in a fixed order, and may unsubscribe from inside a handler."""

from funfair.systems.events import Board, Effect, Lexicon, Mediator

words = Lexicon(orders={"ring": "bell"})
when_opened = words.effects(["set looted", "ring alarm", "ring alarm"], "chest.effects")
board = Board()
mediator = Mediator[Board](lambda world: world)


def guard(world: Board, effect: Effect) -> list[Effect]:
    print(f"The guard hears the {effect.name} and runs off.")
    mediator.unsubscribe(world, "guard")
    return [Effect("activate", "gate")]


mediator.add("guard", ["ring"], guard)
mediator.add("gates", ["activate"], lambda _, effect: print(f"The {effect.name} shuts."))
print(*mediator.send(board, when_opened), sep=", ")
print("Looted:", mediator.holds(board, words.conditions(["flag looted"], "door.if")))
