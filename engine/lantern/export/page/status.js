// The crew, the story's stats, the clocks and the purse.

import { h, span, spoken } from "./dom.js";
import { drawMeter, gauge } from "./meters.js";

/** @param {Status} status */
export function drawStatus({ members, stats, clocks, money, money_name }) {
  const faces = clocks.map(({ name, reading, meter }) =>
    h(
      "li",
      {},
      drawMeter(meter),
      span("name", name),
      span("reading", reading),
      h("span", { class: "symbol", "aria-hidden": "true" }, `${meter.value}/${meter.most}`),
    ),
  );
  const purse = h("li", { class: "money" }, span("name", money_name), span("reading", money));
  const lists = {
    members: members.map(member),
    stats: [...stats.map(stat), ...(money ? [purse] : [])],
    clocks: faces,
  };
  return Object.entries(lists).map(([name, items]) => items.length > 0 && h("ul", { class: name }, items));
}

/** @param {Member} member */
function member({ name, gauges, conditions, hurt }) {
  const readings = gauges.map((it) =>
    h(
      "span",
      { class: "reading", title: it.name },
      span("gauge-name", it.name),
      h("span", { class: "symbol", "aria-hidden": "true" }, it.symbol),
      `${it.value} `,
    ),
  );
  return h("li", { "data-hurt": hurt }, span("name", name), readings, span("conditions", conditions.join(", ")));
}

/** @param {Stat} stat */
function stat({ name, reading, share, opposite }) {
  return h(
    "li",
    { class: opposite ? "pair" : !reading && "flag" },
    span("name", name),
    span("reading", reading),
    share !== undefined && gauge(share),
    opposite && [spoken(","), span("name opposite", opposite.name), span("reading opposite", String(opposite.value))],
  );
}
