// A fight at a glance, in turn order.

import { h, span, spoken } from "./dom.js";
import { words } from "./language.js";
import { drawMeter } from "./meters.js";

/** @param {Board} board */
export function drawBoard({ title, columns, rows, objective }) {
  const used = [...columns.keys()].filter((index) => index && rows.some((row) => row.cells[index]));
  const headings = used.map((index) => h("span", {}, columns[index]));
  return h(
    "section",
    { id: "board", "aria-labelledby": "board-title", style: `--columns: ${used.length}` },
    objective && h("p", { id: "objective", dir: "auto" }, h("b", {}, words.objective), " ", objective),
    h("header", {}, h("h2", { id: "board-title" }, title), h("div", { "aria-hidden": "true" }, headings)),
    h(
      "ol",
      {},
      rows.map((row) => fighter(row, columns, used)),
    ),
  );
}

/**
 * @param {BoardRow} row
 * @param {string[]} columns
 * @param {number[]} used
 */
function fighter({ cells, meters, hostile, acting, out }, columns, used) {
  const roles = [hostile && words.foe, acting && words.acting, out && words.out].filter(Boolean).join(", ");
  const facts = used.map((index) => {
    const meter = out ? null : meters[index];
    // A range and a state speak for themselves. On a narrow screen, a figure needs its column's name.
    const isPlain = index === columns.length - 1 || !(meter?.kind === "cover" || /\d/.test(cells[index]));
    const name = cells[index] && span(isPlain ? "spoken" : "column", columns[index]);
    return h(
      "span",
      { class: "cell" },
      cells[index] && meter && drawMeter(meter),
      h("span", {}, name, cells[index], " "),
    );
  });
  return h(
    "li",
    { "data-side": hostile ? "foe" : "crew", "data-out": out, "aria-current": acting && "step" },
    h("span", { class: "name" }, cells[0], spoken(roles ? ` (${roles}):` : ":")),
    h("span", { class: "cells" }, facts),
  );
}
