"""Lays a road through a few points, and lists the signs that it needs. It needs no window."""

from funfair.systems.road import Sign, branch, lay_road, locate, place_signs

points = [(0, 0, 10), (200, 0, 14), (400, 0, 20), (500, 20, 22), (540, 110, 20), (540, 250, 15), (540, 450, 12)]
road = lay_road(points, limits=[(0, 22), (700, 14)], level_at=200)
for sign in place_signs(road, keep=1, junction=branch(road, 200, side=-1)):
    if sign["way"] == 1:
        print(f"{sign['distance']:4.0f} m: {Sign(sign['kind']).name.lower()}")

distance, offset = locate(road.stations, 300, -2, near=0)
print(f"(300, -2) is {distance:.0f} m along, and {offset:.1f} m to the right.")
