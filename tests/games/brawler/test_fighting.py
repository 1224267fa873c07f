"""What a player can do."""

import pytest

from funfair.games.brawler import GAME
from funfair.games.brawler.cast import CAST, FIGHTERS
from funfair.games.brawler.controls import ACTIONS, SECOND_KEYBOARD
from funfair.games.brawler.state import COMMAND, Kind, Pose
from funfair.input import Actions, Bindings, Controls


def routes(moves, name, pressed, made=()):
    """Every way through the cancel windows that repeats no move."""
    made = (*made, name)
    onward = {button: then for button, then in moves[name].then.items() if then not in made}
    if not onward:
        yield pressed, made
    for button, then in onward.items():
        yield from routes(moves, then, (*pressed, button), made)


def test_a_key_makes_a_command_and_the_two_halves_of_the_keyboard_share_none():
    controls = Controls()
    actions = Actions(controls, Bindings(ACTIONS))
    for key in ("key:a", "key:g"):
        controls.set(key, 1)
    actions.latch()
    asked = dict(zip(COMMAND.names, GAME.command(actions), strict=True))
    assert {name: value for name, value in asked.items() if value} == {"x": -127, "kick": 1, "join": 1}
    slots = {slot.id: slot.defaults for action in ACTIONS for slot in action.slots}
    assert set(slots) == set(SECOND_KEYBOARD)
    assert not {key for keys in slots.values() for key in keys} & {k for keys in SECOND_KEYBOARD.values() for k in keys}
    assert all({"key", "pad", "vr"} <= {control.split(":")[0] for control in keys} for keys in slots.values())


def test_a_move_starts_on_the_tick_of_its_press_and_a_held_button_does_not_repeat(ring):
    fight = ring()
    fight.tap("punch")
    assert (fight.move, fight.me["frame"]) == ("jab", 0)
    fight.step(60, punch=1)
    assert fight.moves_made() == ["jab"]


def play_into_its_window(fight, button, move):
    """Stops a little short of the cancel window, so that the next press has to be buffered."""
    fight.tap(button)
    frame = max(move.hits[0].frames[1], (move.cancel or [0])[0] - 3)
    fight.until(lambda: fight.move == move.name and fight.me["frame"] >= frame, 60)


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_every_route_through_a_fighters_moves_is_a_true_combo(ring, fighter):
    moves = {move.name: move for move in CAST.characters[CAST.ids.index(fighter)].moves}
    openers = [(move.name, move.opens["stand"]) for move in moves.values() if "stand" in move.opens and not move.cost]
    for pressed, made in (route for name, button in openers for route in routes(moves, name, (button,))):
        fight = ring(fighter)
        dummy = fight.enemy()
        for button, name in zip(pressed, made, strict=True):
            play_into_its_window(fight, button, moves[name])
            assert dummy["pose"] in (Pose.HURT, Pose.FLYING), made
        fight.step(40)
        assert tuple(fight.moves_made()) == made
        assert len(fight.happened("hit")) == sum(len(moves[name].hits) for name in made), made


@pytest.mark.parametrize("fighter", FIGHTERS)
@pytest.mark.parametrize("button", ["punch", "kick"])
@pytest.mark.parametrize("stance", ["run", "air", "hold"])
def test_each_stance_has_its_own_attacks_that_land(ring, fighter, stance, button):
    fight = ring(fighter)
    dummy = fight.enemy(ahead={"run": 2.6, "air": 2.0, "hold": 1.0}[stance])
    if stance == "run":
        fight.step(2, x=127)
        fight.step(2)
        fight.step(8, x=127)
    elif stance == "air":
        fight.tap("jump", x=127)
        fight.step(14, x=127)
    else:
        dummy["pose"], dummy["stun"] = Pose.HURT, 60
        fight.until(lambda: fight.me["pose"] == Pose.HOLDING, 60, x=127)
    fight.tap(button, x=127)
    assert CAST.moves[fight.me["move"]].opens == {stance: button}
    fight.step(60)
    assert dummy["health"] < 500 or dummy["pose"] == Pose.HELD


def test_a_hit_stops_both_and_misses_another_lane_or_the_back(ring):
    fight = ring()
    near, far, behind = fight.enemy(across=0.5), fight.enemy(across=-0.7), fight.enemy(ahead=-0.9)
    fight.tap("punch")
    fight.until(lambda: near["health"] < 500)
    frame = fight.me["frame"]
    fight.step(3)
    assert (fight.me["frame"], near["frame"], near["pose"]) == (frame, 0, Pose.HURT)
    fight.step(30)
    assert (len(fight.happened("hit")), far["health"], behind["health"]) == (1, 500, 500)


def test_the_fallen_cannot_be_hit_and_get_up(ring):
    fight = ring()
    dummy = fight.enemy()
    dummy["pose"] = Pose.DOWN
    fight.tap("kick")
    fight.until(lambda: dummy["pose"] == Pose.RISING, 60)
    fight.until(lambda: dummy["pose"] in (Pose.IDLE, Pose.WALK), 60)
    assert dummy["health"] == 500


def test_no_string_of_jabs_goes_on_for_ever(ring):
    fight = ring("suzu", "rook", mode="versus")
    rival = fight.state.bodies[1]
    fight.step(70)
    for _ in range(12):
        rival["x"] = fight.me["x"] + 0.8
        fight.tap("punch")
        fight.until(lambda: not fight.move)
    assert set(fight.moves_made()) == {"jab"} and fight.happened("thud")


def test_a_thrown_body_knocks_down_those_in_its_way(ring):
    fight = ring()
    thrown, skittle = fight.enemy(), fight.enemy(ahead=-2.0)
    thrown["pose"], thrown["stun"] = Pose.HURT, 60
    fight.until(lambda: thrown["pose"] == Pose.HELD, 60, x=127)
    fight.tap("kick")
    fight.step(60)
    assert thrown["x"] < fight.me["x"] and skittle["health"] < 500 and len(fight.happened("throw")) == 1


@pytest.mark.parametrize(("fighter", "lifts"), [("suzu", False), ("bram", True)])
def test_only_the_wrestler_can_grab_a_bouncer(ring, fighter, lifts):
    fight = ring(fighter)
    bouncer = fight.enemy("bouncer")
    bouncer["pose"], bouncer["stun"] = Pose.HURT, 60
    fight.step(20, x=127)
    assert (bouncer["pose"] == Pose.HELD) == lifts


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_a_special_hits_both_sides_and_costs_health_but_never_the_last(ring, fighter):
    fight = ring(fighter)
    foes, health = [fight.enemy(), fight.enemy(ahead=-0.9)], fight.me["health"]
    fight.tap("punch", block=1)
    cost = CAST.moves[fight.me["move"]].cost
    fight.until(lambda: fight.me["pose"] == Pose.IDLE)
    assert all(foe["health"] < 500 for foe in foes) and fight.me["health"] == health - cost < health
    fight.me["health"] = cost
    fight.tap("punch", block=1)
    assert not fight.move


@pytest.mark.parametrize(("ahead", "blocked"), [(1.0, True), (-1.0, False)])
def test_a_block_guards_the_front_only(ring, ahead, blocked):
    fight = ring()
    fight.enemy(ahead=ahead, passive=False)
    fight.until(lambda: fight.happened("block") or fight.happened("hurt"), block=1)
    assert (fight.me["health"] == fight.me["most_health"]) == blocked


def test_the_masters_late_block_staggers(ring):
    fight = ring("wen")
    foe = fight.enemy(passive=False)
    fight.until(lambda: foe["pose"] == Pose.MOVE and foe["frame"] >= 12)
    fight.until(lambda: fight.happened("parry"), 20, block=1)
    assert foe["pose"] == Pose.HURT


@pytest.mark.parametrize(("weapon", "ahead"), [("bat", 1.6), ("pistol", 4), ("machine_gun", 4), ("bazooka", 4)])
def test_a_weapon_is_picked_up_used_dropped_and_thrown(ring, weapon, ahead):
    fight, kind = ring(), Kind[weapon.upper()]

    def use(*buttons, **held):
        fight.tap(*buttons, **held)
        fight.step(60)

    fight.bout.place(weapon, fight.me["x"], fight.me["y"])
    use("punch")
    uses, dummy = fight.me["uses"], fight.enemy(ahead=ahead)
    use("punch")
    assert fight.me["weapon"] == kind and dummy["health"] < 500 and fight.me["uses"] < uses
    uses = fight.me["uses"]
    use("jump", block=1)
    assert (fight.me["weapon"], fight.me["over"]) == (0, kind)
    use("punch")
    assert fight.me["uses"] == uses
    fight.bout.remove(4)
    dummy = fight.enemy(ahead=3)
    use("kick")
    assert dummy["health"] < 500 and not fight.me["weapon"] and kind in fight.state.things["kind"]


def test_an_empty_weapon_is_gone(ring):
    fight = ring()
    fight.me["weapon"], fight.me["uses"] = Kind.MACHINE_GUN, 2
    fight.tap("punch")
    fight.step(80)
    assert len(fight.happened("shoot")) == 2 and not fight.me["weapon"] and not fight.state.things["kind"].any()


def test_an_empty_weapon_is_gone_even_if_its_last_use_was_cut_short(ring):
    fight = ring()
    fight.me["weapon"], fight.me["uses"] = Kind.PISTOL, 1
    fight.tap("punch")
    fight.until(lambda: not fight.me["uses"])
    fight.me["pose"], fight.me["move"], fight.me["stun"] = Pose.HURT, -1, 20
    fight.step(30)
    assert not fight.me["weapon"]


def test_a_crate_breaks_and_its_food_heals(ring):
    fight = ring()
    fight.me["health"] = 100
    fight.bout.place("crate", fight.me["x"] + 1, fight.me["y"], "meal")
    fight.tap("kick")
    fight.step(40)
    fight.until(lambda: fight.me["over"] == Kind.MEAL, 60, x=127)
    fight.tap("punch")
    fight.step(20)
    assert fight.me["health"] == fight.me["most_health"] and not fight.state.things["kind"].any()


def test_a_kicked_drum_blows_up_enemies_but_not_friends(ring):
    fight = ring("suzu", "bram")
    friend, foes = fight.state.bodies[1], [fight.enemy(ahead=3), fight.enemy(ahead=3.5, across=1)]
    friend["x"] = fight.me["x"] + 2.5
    fight.bout.place("drum", fight.me["x"] + 1, fight.me["y"])
    fight.tap("kick")
    fight.step(60)
    assert all(foe["health"] < 480 for foe in foes) and friend["health"] == friend["most_health"]


def test_two_players_who_strike_together_trade(ring):
    fight = ring("suzu", "suzu", mode="versus")
    fight.step(70)
    fight.state.bodies["x"][1], fight.commands["punch"] = fight.me["x"] + 0.9, 1
    fight.session.run(10)
    assert fight.me["health"] == fight.state.bodies["health"][1] < fight.me["most_health"]
