"""Tubes, roads and what runs on them. Those meant for a kernel are called from one, as a game would."""

import math

import numpy as np
from panda3d import bullet

from funfair.base.jit import compiled
from funfair.geometry.spline import closed_spline
from funfair.sim.kernel import new_random
from funfair.systems.delay import delay_line, delayed
from funfair.systems.impairment import WIDMARK_RATIOS, Profile, profile_after
from funfair.systems.laps import LAP_FIELDS, pass_sector
from funfair.systems.measures import SAMPLE, SAMPLE_RATE, measure
from funfair.systems.riding import cell_index, progress_rate
from funfair.systems.road import lay_road, place_signs
from funfair.systems.terrain import PATCH, Landscape, Terrain, covers, fill_patch
from funfair.systems.traffic import TRAFFIC, VISITOR, flow, lay_lanes, scatter, top_up
from funfair.systems.tube import build_tube
from funfair.systems.vehicle import CAR, CONTACT, CarModel, model_record, roll_on, work_controls
from system_cases import Work, case, peers


def circuit(kilometres, points):
    turn = np.linspace(0, 2 * np.pi, points, endpoint=False)
    radius = 155 * kilometres + 40 * np.sin(kilometres * turn)
    return np.column_stack([radius * np.cos(turn), radius * np.sin(turn), 20 * np.sin(2 * turn)])


def lane(kilometres, step=100):
    along = np.arange(0, 1000 * kilometres + 1, step)
    return np.column_stack([0.8 * along + 60 * np.sin(along / 300), 0.6 * along, 40 + 20 * np.sin(along / 700)])


@case("Tube", "Build one", 4, "km")
def tubes(kilometres):
    points, made = circuit(kilometres, 8 * kilometres), {}
    yield lambda _: made.update(last=build_tube(closed_spline(points, spacing=2), radius=12))
    assert abs(made["last"].length / kilometres - 1000) < 50


@compiled
def _ride(riders, cells, length, now):
    for rider in riders:
        cell = cells[cell_index(cells, length, rider["distance"])]
        rider["distance"] += 100 / 60 * progress_rate(cell, rider["angle"])
        pass_sector(rider, rider["distance"], 100.0, length, now)


@case("Riding, laps", "A tick", 16, "riders", calls=3000)
def riding(count):
    tube = build_tube(closed_spline(circuit(4, 32), spacing=2), radius=12)
    riders, length = np.zeros(count, [*LAP_FIELDS, ("distance", "f8"), ("angle", "f8")]), tube.length
    riders["angle"] = np.arange(count)
    yield lambda tick: _ride(riders, tube.cells, length, tick / 60)
    assert (abs(riders["best_lap"] - 40) < 5).all()


@case("Road", "Lay one, with its signs and lanes", 5, "km")
def laying(kilometres):
    points, made = lane(kilometres), {}
    yield lambda _: made.update(road=(road := lay_road(points)), signs=place_signs(road), lanes=lay_lanes(road))
    assert abs(made["road"].length / kilometres - 1000) < 50
    assert len(made["signs"])


@case("Terrain", "Make the land round a road", 5, "km")
def landscaping(kilometres):
    road, heights = lay_road(lane(kilometres)), []
    yield lambda _: heights.append(Terrain([road], Landscape(sea_side=1)).heights(*road.points(500)[:2]))
    assert abs(heights[-1] - road.points(500)[2]) < 0.1


@case("Terrain", "Fill the patch under a car", 5, "km", calls=20)
def patching(kilometres):
    road, patch = lay_road(lane(kilometres)), np.zeros(1, PATCH)[0]
    land, places = Terrain([road], Landscape(sea_side=1)), road.points(np.linspace(0, road.length, 20))[:, :2]
    yield lambda number: fill_patch(patch, land, *places[number % 20])
    assert any(covers(patch, *place) for place in places)


@compiled
def _drive(cars, model, ground, pedals, tick):
    for index in range(len(cars)):
        throttle = delayed(pedals, tick, index, 1.0)
        work_controls(cars[index], model, 0.2 * math.sin(tick / 100), throttle, 0.0, False, 0.01)
        roll_on(cars[index], model, ground, 0.01)


@case("Vehicle, delay", "A step", 2, "cars", calls=400, peer="Bullet's vehicle")
def cars(count):
    ground, model, fleet = np.zeros(4, CONTACT), model_record(CarModel())[0], np.zeros(count, CAR)
    ground["grip"], pedals = 1, delay_line(0.2, 100, count)
    yield lambda tick: _drive(fleet, model, ground, pedals, tick)
    assert (fleet["speed"] > 5).all()
    world, theirs = peers.new_world(9.81), []
    world.attach(peers.rigid(bullet.BulletPlaneShape((0, 0, 1), 0)))
    for index in range(count):
        body = peers.rigid(bullet.BulletBoxShape((0.9, 2.1, 0.3)), 1350)
        peers.attach(world, body, (500 * index, 0, 1))
        theirs.append(car := bullet.BulletVehicle(world, body))
        car.set_coordinate_system(bullet.Z_up)
        world.attach(car)
        for x, y in ((-0.8, 1.3), (0.8, 1.3), (-0.8, -1.3), (0.8, -1.3)):
            wheel = car.create_wheel()
            wheel.chassis_connection_point_cs, wheel.wheel_radius, wheel.suspension_stiffness = (x, y, -0.2), 0.3, 40
            wheel.wheel_direction_cs, wheel.wheel_axle_cs = (0, 0, -1), (1, 0, 0)

    def step(tick):
        for car in theirs:
            for wheel in (0, 1):
                car.set_steering_value(2 * math.sin(tick / 100), wheel)
                car.apply_engine_force(1500 * (tick < 400), wheel)
        world.do_physics(0.01, 0)

    yield Work(step, peers.forget_transforms)
    assert all(abs(car.current_speed_km_hour) > 1 for car in theirs)


@compiled
def _flow(cars, stations, plan, visitor, generator, tick):
    if tick % 25 == 0:
        top_up(cars, stations, plan, visitor, generator)
    flow(cars, stations, plan, visitor, 0.01)


@case("Traffic", "A step", 24, "cars", calls=200)
def traffic(count):
    lanes, cars, generator = lay_lanes(lay_road(lane(20))), np.zeros(count, TRAFFIC), new_random(seed=1)
    visitor, plan = np.zeros(1, VISITOR)[0], lanes.plan[0]
    visitor["along"] = 10_000
    scatter(cars, lanes.stations, plan, visitor, generator)
    yield lambda tick: _flow(cars, lanes.stations, plan, visitor, generator, tick)
    assert (cars["active"] & (cars["speed"] > 5)).mean() > 0.5


@case("Measures", "Score a drive", 5, "minutes", calls=5)
def measuring(minutes):
    trace, scores = np.zeros(60 * minutes * SAMPLE_RATE, SAMPLE), []
    trace["time"] = np.arange(1, len(trace) + 1) / SAMPLE_RATE
    trace["speed"], trace["limit"], trace["gap"], trace["lead_speed"] = 20, 22, 35, 20
    trace["lane_position"] = np.sin(trace["time"] * 2 * np.pi / 10)
    yield Work(lambda _: scores.append(measure(trace)), scores.clear)
    assert abs(scores[-1].sdlp - 0.707) < 0.01


@case("Impairment", "A profile from drinks", 3, "known profiles", calls=100)
def drinking(count):
    known = [Profile(blood_alcohol=0.2 * n / count, delay_ms=400 * n // count) for n in range(1, count + 1)]
    made = {}
    yield lambda _: made.update(last=profile_after(3, 70, WIDMARK_RATIOS["female"], 0.5, known))
    assert 100 < made["last"].delay_ms < 300
