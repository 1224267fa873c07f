"""Making a game's art beside its compiling."""

import numba

from funfair.games.racer import GAME
from funfair.input import Bindings
from funfair.view.game_view import Match
from funfair.view.shell.first_start import art_made_meanwhile


def test_the_music_is_made_only_if_something_has_to_compile(tmp_path, monkeypatch):
    monkeypatch.setenv("FUNFAIR_HOME", str(tmp_path / "with no cache"))
    setup = GAME.setup()
    match = Match(GAME, setup, GAME.build_rules(setup), Bindings(GAME.actions))
    song, _ = match.view_type.audio(match)
    with art_made_meanwhile(setup, backdrop=False):
        pass
    assert not song.ready()
    with art_made_meanwhile(setup, backdrop=False):
        numba.njit(lambda: 1)()
    assert song.ready()
