"""Skins online, where each machine may have some of its own."""

from types import SimpleNamespace

import pytest

from funfair.games.brawler.cast import FIGHTERS
from funfair.games.brawler.view.cast.wardrobe import LOOKS
from funfair.games.brawler.view.shared_skins import STOCK, as_shared, shared_skin


@pytest.mark.parametrize("skins", range(STOCK, 11))
def test_every_skin_can_be_picked_and_a_stock_one_is_the_same_for_everyone(skins):
    picks = {number: shared_skin(number, skins) for number in range(-15, 15)}
    assert set(picks.values()) == set(range(skins))
    assert all(skin == shared_skin(number, STOCK) for number, skin in picks.items() if skin < STOCK)
    assert {len(LOOKS[name].outfits) for name in FIGHTERS} == {STOCK}


def test_someone_elsewhere_never_wears_this_machines_skins(ring):
    fight = ring("suzu", "suzu")
    fight.state.players["skin"] = 3, 4
    fight.step()
    seen = as_shared(fight.session.seen, SimpleNamespace(skin_names=lambda fighter: "abcde"), own=[0])
    assert seen.players["skin"].tolist() == seen.fighters["skin"].tolist() == [3, 1]
