package dev.gauntlet.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridsTest {
  private static final Cell CORNER = new Cell(0, 0);

  private final Rng rng = new Rng(1);

  @Test
  void aCorridorRunsToAndFro() {
    assertThat(rows(Grids.corridor(5, 4, '.', '#')))
        .containsExactly("....", "###.", "....", ".###", "....");
  }

  @Test
  void aSpiralWindsInwards() {
    Grid spiral = Grids.spiral(5, 6, '.', '#');
    assertThat(rows(spiral)).containsExactly("......", "#####.", "....#.", ".####.", "......");
    assertThat(spiral.routeToFarthest(CORNER, "."))
        .startsWith(CORNER)
        .endsWith(new Cell(2, 3))
        .hasSameSizeAs(spiral.find("."));
  }

  @Test
  void theFloorOfEveryShapeIsATreeAtEverySize() {
    for (int rows = 1; rows <= 10; rows++) {
      for (int columns = 1; columns <= 10; columns++) {
        Grid maze = Grids.maze(rng, rows, columns, '.', '#');
        assertThat(maze.find("#")).noneMatch(c -> c.row() % 2 == 0 && c.column() % 2 == 0);
        assertTree(maze);
        assertTree(Grids.corridor(rows, columns, '.', '#'));
        assertTree(Grids.spiral(rows, columns, '.', '#'));
      }
    }
  }

  @Test
  void randomCellsFollowTheirWeights() {
    Grid grid = Grids.random(rng, 50, 20, ".#$", 0.8, 0.2, 0);
    assertThat(grid.find("#")).hasSizeBetween(160, 240);
    assertThat(grid.find(".#")).hasSize(1000);
  }

  @Test
  void copiesAreTurnedAndFramed() {
    Grid grid = new Grid(2, 3, '.');
    grid.set(0, 2, 'x');
    assertThat(rows(grid.transposed())).containsExactly("..", "..", "x.");
    assertThat(rows(grid.mirrored())).containsExactly("x..", "...");
    assertThat(rows(grid.framed('#'))).containsExactly("#####", "#..x#", "#...#", "#####");
  }

  @Test
  void aRouteIsShortestOrEmpty() {
    Grid grid = new Grid(3, 3, '.');
    assertThat(grid.route(CORNER, new Cell(2, 0), "."))
        .containsExactly(CORNER, new Cell(1, 0), new Cell(2, 0));
    grid.set(2, 2, '#');
    assertThat(grid.route(CORNER, new Cell(2, 2), ".")).isEmpty();
  }

  @Test
  void mistakesAreRefused() {
    assertThatIndexOutOfBoundsException().isThrownBy(() -> new Grid(2, 2, '.').get(0, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> new Grid(0, 2, '.'));
    assertThatIllegalArgumentException().isThrownBy(() -> Grids.random(rng, 2, 2, ".#", 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Grids.maze(rng, 3, 3, '.', '.'));
  }

  private static void assertTree(Grid grid) {
    List<Cell> floor = grid.find(".");
    int links = 0;
    for (Cell cell : floor) {
      assertThat(grid.route(CORNER, cell, ".")).isNotEmpty();
      links += (floor.contains(cell.step(0)) ? 1 : 0) + (floor.contains(cell.step(1)) ? 1 : 0);
    }
    assertThat(links).as("%s", rows(grid)).isEqualTo(floor.size() - 1);
  }

  private static List<String> rows(Grid grid) {
    return IntStream.range(0, grid.rows()).mapToObj(grid::row).toList();
  }
}
