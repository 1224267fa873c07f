"""Online only a skin's number is sent, and each machine may have skins of its own."""

from collections.abc import Collection

from msgspec.structs import replace

from funfair.games.brawler.cast import FIGHTERS
from funfair.games.brawler.state import Seen
from funfair.games.brawler.view.cast import Wardrobe

STOCK = 3  # skins that come with each fighter


def shared_skin(number: int, skins: int) -> int:
    """Which of a player's own `skins` a number picks. If that is a stock one, it is the one that the others see."""
    place = number % (STOCK * -(-skins // STOCK))
    return place if place < skins else place % STOCK


def as_shared(seen: Seen, wardrobe: Wardrobe, own: Collection[int]) -> Seen:
    """Only the seats in `own` wear this machine's added skins."""
    counts = [len(wardrobe.skin_names(fighter)) for fighter in range(len(FIGHTERS))]
    if max(counts) <= STOCK:
        return seen
    players, fighters = seen.players.copy(), seen.fighters.copy()
    for seat, (fighter, number) in enumerate(players[["fighter", "skin"]].tolist()):
        skin = shared_skin(number, counts[fighter] if seat in own else STOCK)
        players["skin"][seat] = fighters["skin"][seat] = skin
    return replace(seen, players=players, fighters=fighters)
