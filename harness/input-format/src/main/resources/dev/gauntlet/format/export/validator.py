#!/usr/bin/env python3
"""Checks one input against the declaration quoted below. Exits with 42 if it fits, else with 43."""
import re
import sys

NUMBER = re.compile(r"(-?)(0|[1-9][0-9]*)(?:\.([0-9]+))?")
lines = [line[:-1] if line.endswith("\r") else line
         for line in sys.stdin.buffer.read().decode("latin-1").split("\n")]
row = 0
tokens = None


def require(holds, rule):
    if not holds:
        print("near line %d: %s" % (row + 1, rule), file=sys.stderr)
        sys.exit(43)


def this_line():
    return lines[row].rstrip(" ") if row < len(lines) else ""


def rest_of_line():
    """The tokens that are left on this line, last first."""
    global tokens
    if tokens is None:
        text = this_line()
        tokens = text.split(" ")[::-1] if text else []
        require("" not in tokens, "values must be separated by one space")
    return tokens


def end_line():
    global row, tokens
    require(not rest_of_line(), "the line should have ended")
    row += 1
    tokens = None


def end_input():
    while row < len(lines):
        end_line()
    sys.exit(42)


def number(ranges, min_places, places):
    """Decimals are scaled to whole numbers."""
    def cell(text):
        parts = NUMBER.fullmatch(text)
        require(parts, text + " is not a number")
        fraction = parts.group(3) or ""
        require(min_places <= len(fraction) <= places, text + " has the wrong decimal places")
        value = int(parts.group(1) + parts.group(2) + fraction.ljust(places, "0"))
        require(value or not parts.group(1), "a zero has no sign")
        require(any(low <= value <= high for low, high in ranges), text + " is out of bounds")
        return value
    return cell


def word(*words):
    def cell(text):
        require(text in words, text + " is not an allowed word")
        return words.index(text)
    return cell


def separated(count, cell):
    left = rest_of_line()
    require(0 <= count <= len(left), "a value is missing")
    return [cell(left.pop()) for _ in range(count)]


def indexed(first, count, cell_at):
    texts = separated(count, str)
    return [cell_at(index)(text) for index, text in enumerate(texts, first)]


def literal(text):
    require(this_line() == text, "expected the line '%s'" % text)
    rest_of_line().clear()
    return [0]


def characters(min_length, max_length, alphabet, *alternatives):
    left = rest_of_line()
    text = left.pop() if left else ""
    if text in alternatives:
        return []
    require(min_length <= len(text) <= max_length, "a string has the wrong length")
    require(set(text) <= set(alphabet), "a character is not one of " + alphabet)
    return list(text.encode("latin-1"))


class Grid(list):
    """The rows of all layers, one layer after another."""
    layers = 1


def grid(layers, rows, blank_between, blank_after_last, read_row):
    require(layers >= 0 and rows >= 0, "a grid has a negative size")
    all_rows = Grid()
    all_rows.layers = layers
    for layer in range(1, layers + 1):
        for _ in range(rows):
            all_rows.append(read_row())
            end_line()
        if blank_after_last if layer == layers else blank_between:
            end_line()
    return all_rows


def symmetric(rows):
    require(rows == [list(column) for column in zip(*rows)], "the grid must be symmetric")
    return rows


def cells(rows):
    return [cell for one in rows for cell in one]


def code_in(alphabet):
    return lambda position: ord(alphabet[position])


def ordered(rows, distinct, ascending, key):
    values = cells(rows)
    require(not distinct or len(set(values)) == len(values), "the values must be distinct")
    require(not ascending or values == sorted(values, key=key), "the values must be sorted")
    return rows


def scalar(rows):
    return rows[0][0] if rows else 0


def find(rows, position):
    """The cell at (layer, row, column), or None if there is none."""
    layer, r, c = position
    layers = getattr(rows, "layers", 1)
    if not (1 <= layer <= layers and 1 <= r <= len(rows) // layers):
        return None
    one = rows[(layer - 1) * (len(rows) // layers) + r - 1]
    return one[c - 1] if 1 <= c <= len(one) else None


def at(rows, position):
    cell = find(rows, position)
    require(cell is not None, "an index is out of range")
    return cell


def power(base, exponent):
    require(0 <= exponent and (exponent < 64 or abs(base) < 2), "a power is out of range")
    return base ** exponent


def rounds(first, count):
    require(count >= 0, "a block has a negative count")
    return range(first, first + count)


def rounds_until(sentinel, min_count, max_count):
    """Without a sentinel, the rounds go on until only blank lines are left."""
    count = 0
    while this_line() != sentinel and any(lines[i].strip(" ") for i in range(row, len(lines))):
        row_before = row
        yield
        require(row > row_before, "a block reads nothing")
        count += 1
    if sentinel is not None:
        literal(sentinel)
        end_line()
    require(min_count <= count <= max_count, "the number of rounds is out of bounds")


def is_new(seen, fields):
    size_before = len(seen)
    seen.add(tuple(tuple(cells(rows)) for rows in fields))
    return len(seen) > size_before


def reachable(starts, neighbours):
    seen = set(starts)
    queue = list(seen)
    for here in queue:
        for there in neighbours(here):
            if there not in seen:
                seen.add(there)
                queue.append(there)
    return seen


def reachable_by(arcs, start):
    leaving = {}
    for a, b in arcs:
        leaving.setdefault(a, []).append(b)
    return reachable([start], lambda vertex: leaving.get(vertex, []))


def reversed_arcs(edges):
    return [(b, a) for a, b in edges]


def has_path(edges, first, last, directed, start, end):
    require(first <= start <= last and first <= end <= last, "a path ends at no vertex")
    return end in reachable_by(edges if directed else edges + reversed_arcs(edges), start)


def has_grid_path(rows, start, end, open_values):
    """An end is a position, or the value of its cell."""
    allowed = set(open_values) | {one for one in (start, end) if isinstance(one, int)}
    height = len(rows) // rows.layers if rows else 0
    passable = {(i // height + 1, i % height + 1, c): cell
                for i, one in enumerate(rows) for c, cell in enumerate(one, 1) if cell in allowed}

    def matches(wanted):
        return {position for position, cell in passable.items() if wanted in (position, cell)}

    def neighbours(position):
        layer, r, c = position
        return passable.keys() & {(layer - 1, r, c), (layer + 1, r, c), (layer, r - 1, c),
                                  (layer, r + 1, c), (layer, r, c - 1), (layer, r, c + 1)}

    return not reachable(matches(start), neighbours).isdisjoint(matches(end))


def graph(edges, first, last, directed, without_loops, without_repeats, connected, strong, acyclic):
    if without_repeats:
        pairs = {edge if directed else (min(edge), max(edge)) for edge in edges}
        require(len(pairs) == len(edges), "an edge is repeated")
    require(not without_loops or all(a != b for a, b in edges), "an edge is a loop")
    if strong:
        for arcs in edges, reversed_arcs(edges):
            require(len(reachable_by(arcs, first)) > last - first, "not strongly connected")
    parents = {}

    def root(vertex):
        while parents.get(vertex, vertex) != vertex:
            above = parents[vertex]
            parents[vertex] = parents.get(above, above)
            vertex = above
        return vertex

    joins = 0
    for a, b in edges:
        if root(a) != root(b):
            parents[root(a)] = root(b)
            joins += 1
    require(not connected or joins >= last - first, "the graph is not connected")
    if acyclic:
        require(is_acyclic(edges) if directed else joins == len(edges), "the graph has a cycle")


def is_acyclic(edges):
    leaving, entering = {}, {}
    for a, b in edges:
        leaving.setdefault(a, []).append(b)
        entering[b] = entering.get(b, 0) + 1
    free = [vertex for vertex in leaving if vertex not in entering]
    for vertex in free:
        for target in leaving.get(vertex, []):
            entering[target] -= 1
            if entering[target] == 0:
                free.append(target)
    return not any(entering.values())

