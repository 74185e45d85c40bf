from itertools import pairwise
from random import Random

import pytest

from lantern.analysis.manuscript.ordering import reading_order


@pytest.mark.parametrize(
    ("edges", "order"),
    [
        pytest.param("ab ad bc cf de ef", "abcdef", id="branches are whole, and come before they join"),
        pytest.param("ac ab bc", "abc", id="a short cut"),
        pytest.param("ad ab ac ba ca de", "abcde", id="a hub's errands come before its way out"),
        pytest.param("ab bd bc cb da de", "abcde", id="a hub inside a loop"),
        pytest.param("ab ac be bd db cd ef ba", "abcdef", id="a second way into a loop"),
    ],
)
def test_order(edges, order):
    graph = {node: [to for at, to in edges.split() if at == node] for node in order}
    assert "".join(reading_order(graph, "a")) == order


def reached(graph, root):
    found = [root]
    for node in found:
        found += [it for it in graph[node] if it not in found]
    return found


def test_in_any_graph_all_that_is_reached_comes_once_and_only_loops_lead_back():
    chance = Random(1)
    for _ in range(300):
        graph = {node: chance.sample("abcdefghi", chance.randint(0, 3)) for node in "abcdefghi"}
        order = reading_order(graph, "a")
        assert sorted(order) == sorted(reached(graph, "a"))
        for at, node in enumerate(order):
            assert at == 0 or any(node in graph[it] for it in order[:at])
            assert all(node in reached(graph, it) for it in graph[node] if it in order[:at])


def test_a_long_corridor_that_can_be_walked_both_ways():
    rooms = [str(number) for number in range(20_000)]
    graph = {room: [] for room in rooms}
    for room, onward in pairwise(rooms):
        graph[room].append(onward)
        graph[onward].append(room)
    assert reading_order(graph, "0") == rooms
