"""The clips that are drawn, measured against the rules' frame data."""

from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from funfair.art.rigs.build import BONES
from funfair.art.rigs.kinematics import bone_places
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.view.cast.cues import STATES
from funfair.games.brawler.view.cast.motion.choreography import move_rows, striking_parts, travel_of
from funfair.games.brawler.view.cast.motion.clips import clips_of
from funfair.games.brawler.view.cast.motion.manners import MANNERS
from funfair.games.brawler.view.cast.motion.repertoire import style_of
from funfair.games.brawler.view.cast.wardrobe import build_of, moves_of

everyone = pytest.mark.parametrize("name", CAST.ids)
FEET = [BONES["left_foot"], BONES["right_foot"]]


@cache
def bones_of(name):
    build = build_of(name)
    return {key: build.skeleton.matrices(clip.frames) for key, clip in clips_of(name, build, moves_of(name)).items()}


def tips(build, bones, hit):
    return [
        np.append(tip, 1) @ bones[hit.frames[0] : hit.frames[1] + 1, BONES[part]]
        for part, tip in striking_parts(build, hit)
    ]


def misses(build, bones, move):
    """The hits with a limb outside the box on an active frame."""
    return [
        (move.name, hit.frames)
        for hit in move.hits
        for tip in tips(build, bones, hit)
        if not all(
            low <= tip[:, axis].min() and tip[:, axis].max() <= high
            for axis, (low, high) in ((1, hit.reach), (2, hit.height))
        )
    ]


@everyone
def test_there_is_a_clip_for_every_state_and_move(name):
    assert sorted(bones_of(name)) == sorted([*STATES, *(move.name for move in moves_of(name))])
    assert all(np.isfinite(bones).all() for bones in bones_of(name).values())


@everyone
def test_the_limb_is_in_the_hit_box_on_every_active_frame(name):
    assert not [miss for move in moves_of(name) for miss in misses(build_of(name), bones_of(name)[move.name], move)]


@everyone
def test_a_blow_looks_as_long_as_it_is(name):
    for move in moves_of(name):
        for hit in move.hits:
            if hit.reach[0] >= 0 and "hold" not in move.opens:
                furthest = max(tip[0, 1] for tip in tips(build_of(name), bones_of(name)[move.name], hit))
                assert hit.reach[1] - furthest < (0.45 if hit.limb == "body" else 0.32), move.name


@everyone
def test_feet_neither_slide_nor_sink_nor_float_in_a_grounded_move(name):
    build, faults = build_of(name), []
    for move in moves_of(name):
        blow = style_of(move.name, 0, move.hits[0].limb if move.hits else None)(MANNERS[name].stance, "right")
        if "air" in move.opens or move.leap or blow.feet != "step":
            continue
        ankles = bones_of(name)[move.name][:, FEET, 3, :3] - (0, 0, build.joints["left_foot"][2])
        ankles[..., 1] += travel_of(move)[:, None]
        planted = np.maximum(ankles[1:, :, 2], ankles[:-1, :, 2]) < 0.005
        slide = (np.linalg.norm(np.diff(ankles[..., :2], axis=0), axis=-1) * planted).max()
        lowest = ankles[..., 2].min(axis=1) / build.leg
        pivots = blow.through["tumble"].any()
        if (slide > 0.02 and not pivots) or lowest.min() < -0.03 or lowest.max() > 0.3:
            faults.append((move.name, round(slide, 3), lowest.min().round(2), lowest.max().round(2)))
    assert not faults


@everyone
def test_a_move_on_the_ground_starts_and_ends_in_the_stance(name):
    idle = bones_of(name)["idle"][0, :, 3]
    for move in moves_of(name):
        if not {"air", "hold", "run"} & set(move.opens):
            gap = float(abs(bones_of(name)[move.name][[0, -1], :, 3] - idle).max() / build_of(name).height)
            assert gap < 0.06, move.name


@everyone
def test_reaching_never_tears_a_body_from_where_the_rules_have_it(name):
    height = build_of(name).height
    for move in moves_of(name):
        hips = bones_of(name)[move.name][:, BONES["hips"], 3, :3] / height
        furthest, quickest = float(abs(hips[:, :2]).max()), float(abs(np.diff(hips, axis=0)).max())
        assert furthest < 0.42 and quickest < 0.2, move.name


@pytest.mark.parametrize("seed", range(3))
def test_clips_survive_retuning_and_renaming(seed):
    rng, name = np.random.default_rng(seed), CAST.ids[seed]
    build = build_of(name)
    for move in CAST.characters[seed].moves:
        earlier, further, higher = int(rng.integers(0, 12)), rng.uniform(-0.2, 0.3), rng.uniform(0, 0.3)
        earlier = min(earlier, move.hits[0].frames[0])
        hits = tuple(
            replace(
                hit,
                frames=(hit.frames[0] - earlier, hit.frames[1] - earlier),
                reach=(hit.reach[0], hit.reach[1] + further),
                height=(hit.height[0] + higher, hit.height[1] + higher),
            )
            for hit in move.hits
        )
        tuned = replace(move, hits=hits, name=move.name + "_new" * int(rng.integers(2)))
        bones = build.skeleton.matrices(bone_places(build, move_rows(build, MANNERS[name].stance, tuned, 1.3)))
        assert not misses(build, bones, tuned)
