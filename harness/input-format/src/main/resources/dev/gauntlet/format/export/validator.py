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


def rest_of_line():
    """The tokens that are left on this line, last first."""
    global tokens
    if tokens is None:
        text = lines[row].rstrip(" ") if row < len(lines) else ""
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


def number(low, high, min_places, places):
    """Decimals are scaled to whole numbers."""
    def cell(text):
        parts = NUMBER.fullmatch(text)
        require(parts, text + " is not a number")
        fraction = parts.group(3) or ""
        require(min_places <= len(fraction) <= places, text + " has the wrong decimal places")
        value = int(parts.group(1) + parts.group(2) + fraction.ljust(places, "0"))
        require(value or not parts.group(1), "a zero has no sign")
        require(low <= value <= high, text + " is out of bounds")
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


def characters(min_length, max_length, alphabet, *alternatives):
    left = rest_of_line()
    text = left.pop() if left else ""
    if text in alternatives:
        return []
    require(min_length <= len(text) <= max_length, "a string has the wrong length")
    require(set(text) <= set(alphabet), "a character is not one of " + alphabet)
    return list(text.encode("latin-1"))


def grid(rows, read_row):
    require(rows >= 0, "a grid has a negative size")
    all_rows = []
    for _ in range(rows):
        all_rows.append(read_row())
        end_line()
    return all_rows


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


def at(rows, r, c):
    require(1 <= r <= len(rows) and 1 <= c <= len(rows[r - 1]), "an index is out of range")
    return rows[r - 1][c - 1]


def power(base, exponent):
    require(0 <= exponent and (exponent < 64 or abs(base) < 2), "a power is out of range")
    return base ** exponent


def rounds(count):
    require(count >= 0, "a block has a negative count")
    return range(count)


def graph(edges, first, last, simple, connected, directed, acyclic):
    if simple:
        pairs = {edge if directed else (min(edge), max(edge)) for edge in edges}
        require(len(pairs) == len(edges), "an edge is repeated")
    require(not (simple or acyclic) or all(a != b for a, b in edges), "an edge is a loop")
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

