"""Races two cars away from rest on a wet, level field. It needs no window."""

import numpy as np

from funfair.systems.vehicle import CAR, CONTACT, CarModel, model_record, roll_on, work_controls

DT = 0.01
ground = np.zeros(4, CONTACT)  # under each wheel; a game fills these in from its own terrain, every step
ground["grip"] = 0.4

for drive in ("front", "four"):
    model, car = model_record(CarModel(drive=drive))[0], np.zeros(1, CAR)[0]
    for _ in range(400):
        work_controls(car, model, steer=0, throttle=1, brake=0, direct=False, dt=DT)
        roll_on(car, model, ground, DT)
    print(f"{drive}-wheel drive: {car['x']:.0f} m in 4 s, and {3.6 * car['speed']:.0f} km/h in gear {car['gear']}")
