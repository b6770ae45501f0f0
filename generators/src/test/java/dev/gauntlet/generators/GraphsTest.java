package dev.gauntlet.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GraphsTest {
  private final Rng rng = new Rng(1);

  @Test
  void everyPossibleSizeGivesASimpleGraph() {
    for (int vertices = 1; vertices <= 9; vertices++) {
      for (int edges = 0; edges <= Graphs.maxEdges(vertices); edges++) {
        assertSimple(Graphs.simple(rng, vertices, edges), vertices, edges);
        if (edges >= vertices - 1) {
          assertConnected(Graphs.connected(rng, vertices, edges), vertices, edges);
        }
      }
    }
  }

  @Test
  void morePairsThanAnIntHoldsAreNoTrouble() {
    assertSimple(Graphs.simple(rng, 200_000, 1000), 200_000, 1000);
  }

  @Test
  void treesHaveTheirShape() {
    assertConnected(Graphs.tree(rng, 30), 30, 29);
    List<Edge> path = Graphs.tree(rng, 30, 1);
    assertConnected(path, 30, 29);
    assertThat(greatestDegree(path, 30)).isEqualTo(2);
    assertThat(greatestDegree(Graphs.star(rng, 30), 30)).isEqualTo(29);
  }

  @Test
  void farApartMakesTheFirstAndLastVertexTheEndsOfAPath() {
    for (int vertices = 2; vertices <= 30; vertices++) {
      List<Edge> path = Graphs.weighted(rng, Graphs.tree(rng, vertices, 1), 1, 99);
      List<Edge> renamed = Graphs.farApart(vertices, path);
      assertConnected(renamed, vertices, vertices - 1);
      for (int end : List.of(1, vertices)) {
        assertThat(renamed).filteredOn(e -> e.from() == end || e.to() == end).hasSize(1);
      }
      assertThat(renamed.stream().map(Edge::weight))
          .isEqualTo(path.stream().map(Edge::weight).toList());
    }
    assertThat(Graphs.farApart(1, List.of())).isEmpty();
  }

  @Test
  void anAcyclicGraphCanBePeeledFromItsSources() {
    List<Edge> left = new ArrayList<>(Graphs.acyclic(rng, 12, 50));
    assertSimple(left, 12, 50);
    for (int round = 0; round < 12; round++) {
      List<Integer> entered = left.stream().map(Edge::to).toList();
      left.removeIf(edge -> !entered.contains(edge.from()));
    }
    assertThat(left).isEmpty();
  }

  @Test
  void weightsLeaveTheEdgesAlone() {
    List<Edge> tree = Graphs.tree(rng, 50);
    List<Edge> weighted = Graphs.weighted(rng, tree, 5, 6);
    assertThat(weighted).extracting(Edge::weight).containsOnly(5L, 6L);
    assertThat(weighted).map(edge -> new Edge(edge.from(), edge.to())).isEqualTo(tree);
  }

  @Test
  void anImpossibleSizeNamesThePossibleOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Graphs.connected(rng, 4, 2))
        .withMessage("4 vertices need 3..6 edges, not 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Graphs.simple(rng, 4, 7))
        .withMessage("4 vertices need 0..6 edges, not 7");
  }

  private static void assertSimple(List<Edge> graph, int vertices, int edges) {
    assertThat(graph)
        .hasSize(edges)
        .map(e -> List.of(Math.min(e.from(), e.to()), Math.max(e.from(), e.to())))
        .doesNotHaveDuplicates()
        .allMatch(ends -> 1 <= ends.get(0) && ends.get(0) < ends.get(1) && ends.get(1) <= vertices);
  }

  private static void assertConnected(List<Edge> graph, int vertices, int edges) {
    assertSimple(graph, vertices, edges);
    Set<Integer> reached = new HashSet<>(Set.of(1));
    for (int round = 0; round < vertices; round++) {
      for (Edge edge : graph) {
        if (reached.contains(edge.from()) || reached.contains(edge.to())) {
          reached.addAll(List.of(edge.from(), edge.to()));
        }
      }
    }
    assertThat(reached).hasSize(vertices);
  }

  private static long greatestDegree(List<Edge> graph, int vertices) {
    return IntStream.rangeClosed(1, vertices)
        .mapToLong(v -> graph.stream().filter(e -> e.from() == v || e.to() == v).count())
        .max()
        .orElseThrow();
  }
}
