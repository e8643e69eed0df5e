import math

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from shapely import affinity

from game.geometry import OBB, Circle, Sector, Triangle, segment_point_sqr_distance

coordinates = st.integers(-3000, 3000).map(lambda n: n / 1000)
points = st.tuples(coordinates, coordinates)
sizes = st.floats(0.05, 4)
FACETS = 1e-3  # shapely's arcs are polygons, so it is no judge this close to an outline


@st.composite
def circles(draw):
    center, radius = draw(points), draw(sizes)
    return Circle(center, radius), shapely.Point(center).buffer(radius, quad_segs=128)


@st.composite
def sectors(draw):
    (x, y), radius, opening = draw(points), draw(sizes), draw(st.floats(1, 359))
    heading, length = draw(st.floats(-4, 4)), draw(st.sampled_from([1e-6, 0.3, 1, 50]))
    turns = [heading + math.radians(opening) * (n / 400 - 0.5) for n in range(401)]
    arc = [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]
    direction = (length * math.cos(heading), length * math.sin(heading))
    return Sector((x, y), radius, direction, opening), shapely.Polygon([(x, y), *arc])


@st.composite
def boxes(draw):
    (x, y), w, h, turn = draw(points), draw(sizes), draw(sizes), draw(st.floats(-720, 720))
    return OBB((x, y), (w, h), turn), affinity.rotate(shapely.box(x - w, y - h, x + w, y + h), turn)


@st.composite
def triangles(draw):
    corners = [draw(points) for _ in range(3)]
    assume(shapely.Polygon(corners).area > 1e-3)
    return Triangle(*corners), shapely.Polygon(corners)


@pytest.mark.parametrize("shapes", [circles, sectors, boxes, triangles])
@settings(max_examples=300)
@given(data=st.data(), point=points, radius=sizes)
def test_shapes_agree_with_shapely(shapes, data, point, radius):
    shape, polygon = data.draw(shapes())
    spot = shapely.Point(point)
    if polygon.exterior.distance(spot) > FACETS:
        assert shape.contains(point) == polygon.contains(spot)
    if abs(polygon.distance(spot) - radius) > FACETS:
        assert shape.overlaps(Circle(point, radius)) == (polygon.distance(spot) < radius)


@given(points, points, points)
def test_distance_to_a_segment_agrees_with_shapely(a, b, point):
    expected = shapely.LineString([a, b]).distance(shapely.Point(point)) ** 2
    segment = (b[0] - a[0], b[1] - a[1])
    assert segment_point_sqr_distance(a, segment, point) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    "shape",
    [
        Circle((0, 0), 0.1 + 0.2),
        Sector((0, 0), 0.1 + 0.2, (5, 0), 90),
        Sector((0.3, -1), 2, (-1, 1), 90),
        OBB((0, 0), (1, 0.1 + 0.2), 90),
        Triangle((0.1 + 0.2, -1), (0.1 + 0.2, 1), (-1, 0)),
    ],
)
def test_the_outline_is_outside_and_tangent_shapes_do_not_overlap(shape):
    assert not shape.contains((0.3, 0))
    assert shape.contains((0.299999, 0))
    assert not shape.overlaps(Circle((1, 0), 0.7))
    assert shape.overlaps(Circle((1, 0), 0.700001))


def test_a_circle_over_the_apex_overlaps_a_sector_that_points_away():
    sector = Sector((0, 0), 3, (1, 0), 20)
    assert sector.overlaps(Circle((-0.4, 0), 0.5))
    assert not sector.contains((0, 0))


def test_a_full_sector_is_a_circle_with_no_seam():
    sector = Sector((0, 0), 2, (1, 0), 360)
    assert sector.contains((0, 0)) and sector.contains((-1, 0))


def test_a_positive_rotation_turns_x_toward_y():
    plank = OBB((0, 0), (2, 0.1), 45)
    assert plank.contains((1, 1)) and not plank.contains((1, -1))


def test_a_flat_triangle_contains_nothing():
    assert not Triangle((0, 0), (1, 1), (2, 2)).contains((0.5, 0.5))
    assert not Triangle((0, 0), (0, 0), (0, 0)).contains((0, 0))


@pytest.mark.parametrize(
    "build",
    [
        lambda: Circle((0, 0), -1),
        lambda: Circle((math.nan, 0), 1),
        lambda: Sector((0, 0), math.inf, (1, 0), 90),
        lambda: Sector((0, 0), 1, (1, 0), 361),
        lambda: Sector((0, 0), 1, (0, 0), 90),
        lambda: OBB((0, 0), (1, -1), 0),
        lambda: OBB((0, 0), (1, 1), math.nan),
        lambda: Triangle((0, 0), (1, 0), (0, math.inf)),
    ],
)
def test_nonsense_is_refused(build):
    with pytest.raises(ValueError):
        build()


def test_no_shape_asks_the_systems_trigonometry_whose_last_digits_vary(monkeypatch):
    monkeypatch.delattr("game.geometry.vectors.atan2")
    for shape in (Sector((0, 0), 3, (1, 1), 100), OBB((0, 0), (3, 1), 45)):
        assert shape.contains((1, 1)) and not shape.overlaps(Circle((2, -2), 0.5))
