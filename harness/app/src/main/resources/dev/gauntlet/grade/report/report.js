"use strict";
// Sorts and filters each problem's heat map. The page is complete without it.
for (const section of document.querySelectorAll("section.problem")) {
  const body = section.querySelector(".map tbody");
  const rows = [...body.rows];
  const headers = [...section.querySelector(".map thead").rows[1].cells];
  const firstTest = headers.findIndex((header) => header.matches(".test"));
  const [search, verdict, failing] = section.querySelectorAll(".filters :is(input, select)");
  const order = new Intl.Collator(undefined, { numeric: true });

  // A student whose tests never ran has one wide cell in their place.
  const cellAt = (row, column) => row.cells[Math.min(column, row.cells.length - 1)];
  const fails = (row, column) => cellAt(row, column).matches(".WA, .TLE, .MLE, .OLE, .RTE");

  const filter = () => {
    const wanted = search.value.trim().normalize().toLowerCase();
    for (const row of rows) {
      const who = `${row.cells[0].textContent} ${row.cells[1].textContent}`.toLowerCase();
      row.hidden =
        !who.includes(wanted) ||
        (verdict.value !== "" && row.dataset.verdict !== verdict.value) ||
        (failing.value !== "" && !fails(row, firstTest + Number(failing.value)));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    section.querySelector("output").textContent = `${shown} of ${rows.length} students`;
  };

  const keyOf = (row, column) => {
    const cell = cellAt(row, column);
    if (column >= firstTest) {
      return fails(row, column) ? `0${cell.className}` : `1${cell.className}`;
    }
    return cell.matches(".number") ? Number(cell.dataset.score ?? -1) : cell.textContent.trim();
  };

  const sort = (column) => {
    const sign = headers[column].getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headers.forEach((header) => header.removeAttribute("aria-sort"));
    headers[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = rows.map((row) => [keyOf(row, column), row]);
    keyed.sort(([a], [b]) => sign * (typeof a === "number" ? a - b : order.compare(a, b)));
    body.replaceChildren(...keyed.map(([, row]) => row));
  };

  headers.forEach((header, column) => header.addEventListener("click", () => sort(column)));
  section.querySelector(".filters").addEventListener("input", filter);
  for (const button of section.querySelectorAll("button[data-test]")) {
    button.addEventListener("click", () => {
      failing.value = button.dataset.test;
      filter();
      failing.focus();
    });
  }
  filter();
}
