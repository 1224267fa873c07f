"""Which blows make up each move. A move that is not listed gets a plain blow of whichever limb it names."""

from funfair.games.brawler.view.cast.motion import grapples, gunplay, kicks, punches
from funfair.games.brawler.view.cast.motion.blow import Style

BY_LIMB: dict[str, Style] = {
    "left_hand": punches.straight,
    "right_hand": punches.straight,
    "hands": punches.twin_palms,
    "left_foot": kicks.front,
    "right_foot": kicks.front,
    "feet": kicks.dropkick,
    "knee": kicks.knee,
    "elbow": punches.elbow,
    "head": grapples.headbutt,
    "body": grapples.barge,
    "weapon": gunplay.bat,
}

# A style for each hit, of which the last repeats.
_MOVES: dict[tuple[Style, ...], str] = {
    (punches.lunging,): "lunge_punch dash_punch",
    (punches.palm,): "palm gliding_palm shove",
    (punches.beak,): "crane_strike nerve_strike",
    (punches.hook,): "hook",
    (punches.haymaker,): "haymaker swing",
    (punches.straight, punches.haymaker): "one_two",
    (punches.uppercut,): "uppercut",
    (punches.elbow, punches.hook, punches.rising_fist): "skyrocket",
    (punches.chop,): "chop",
    (punches.club,): "baton",
    (punches.swipe,): "slash claws swipe talons seize",
    (punches.backhand,): "backhand",
    (punches.hammer,): "hammer",
    (punches.pound,): "ground_pound",
    (punches.scoop,): "scoop",
    (punches.parting,): "tide",
    (punches.from_above,): "air_chop falling_palm",
    (punches.falling_elbow,): "air_elbow",
    (punches.clothesline,): "clothesline",
    (punches.lariat,): "lariat",
    (kicks.boot,): "boot stamp",
    (kicks.crane,): "crane_kick",
    (kicks.rising,): "rising_kick",
    (kicks.roundhouse,): "roundhouse",
    (kicks.front, kicks.roundhouse): "strut_kicks",
    (kicks.spinning,): "spin_kick",
    (kicks.low,): "low_kick",
    (kicks.flying,): "flying_kick dash_kick",
    (kicks.diving,): "dive_kick",
    (kicks.splits,): "split_kick",
    (kicks.whirl,): "spin",
    (kicks.hurricane,): "whirlwind",
    (kicks.sweep,): "sweep",
    (kicks.slide,): "slide",
    (kicks.knee_slide,): "knee_slide",
    (kicks.flip,): "flip_kick",
    (kicks.butterfly,): "butterfly_kick",
    (kicks.stomp,): "leap reckoning",
    (grapples.shield,): "shield_bash",
    (grapples.splash,): "body_splash",
    (grapples.grab,): "bear_hug",
    (grapples.tackle,): "tackle",
    (grapples.pounce,): "pounce swoop",
    (grapples.roar,): "roar shriek",
    (grapples.spit,): "spit venom",
    (grapples.point,): "bass_drop pose",
    (grapples.body_blow,): "gut_punch",
    (grapples.over_the_shoulder,): "shoulder_throw",
    (grapples.circling,): "circle_throw",
    (grapples.suplex,): "suplex",
    (grapples.toss,): "toss",
    (grapples.slam,): "slam foreclose",
    (gunplay.stoop,): "pick_up",
    (gunplay.hurl,): "hurl",
    (gunplay.pistol,): "pistol_shot pistol_aim",
    (gunplay.machine_gun,): "gun_burst gun_aim",
    (gunplay.bazooka,): "bazooka_shot bazooka_aim",
}
_BY_NAME = {name: styles for styles, names in _MOVES.items() for name in names.split()}


def style_of(move: str, number: int, limb: str | None) -> Style:
    """For a move's hit or shot of that number. A shot has no limb."""
    styles = _BY_NAME.get(move, (BY_LIMB[limb or "hands"],))
    return styles[min(number, len(styles) - 1)]
