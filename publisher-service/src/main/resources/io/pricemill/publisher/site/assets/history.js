// Draws a product's history: the lowest price ever, the chart, and the same figures as a table.

import { drawChart, loadChartLibrary } from "./chart.js";
import { element, section, table } from "./dom.js";
import { day, moment, money } from "./format.js";
import { ascending, compared } from "./offers.js";
import { priceText, stateText } from "./prices.js";
import { charts } from "./series.js";
import { text } from "./text.js";

/** One line for each set of prices that can be compared. */
export function lowestEver(product, manifest) {
  const lows = product.history
    .filter((history) => history.lowest)
    .map((history) => ({ ...history.lowest, shop: history.shop }))
    .map((point) => ({ ...point, cost: compared(point, manifest) }))
    .sort((a, b) => a.cost.amount - b.cost.amount || ascending(a.at, b.at));
  const isFirstOfUnit = (point) => point === lows.find((each) => each.cost.unit === point.cost.unit);
  return lows.filter(isFirstOfUnit).map((point) => {
    const own = point.cost.converted ? ` (${money(point.price, point.currency)})` : "";
    const values = { price: priceText(point, manifest) + own, shop: point.shop, day: day(point.at) };
    return element("p", "lowest-ever", text("lowestEver", values));
  });
}

function historyTable(product) {
  const rows = product.history
    .flatMap((history) => history.points.map((point) => ({ ...point, shop: history.shop })))
    .sort((a, b) => ascending(b.at, a.at))
    .map((point) => [
      moment(point.at),
      point.shop,
      point.availability === "missing" ? "–" : money(point.price, point.currency),
      stateText(point),
    ]);
  const headings = ["when", "shop", "price", "stock"].map((key) => text(key));
  return element("details", "", element("summary", "", text("historyTable")), table(headings, rows));
}

export async function appendHistory(parent, product, manifest) {
  const all = charts(product, manifest);
  if (all.length === 0) {
    return;
  }
  const panel = element("div", "panel history");
  const holders = all.map(({ currency }) => {
    const holder = element("div", "chart");
    holder.role = "img";
    holder.ariaLabel = text("chart");
    const caption = currency ? text("historyIn", { currency }) : text("noCurrency");
    panel.append(...(all.length > 1 ? [element("h3", "", caption)] : []), holder);
    return holder;
  });
  panel.append(element("p", "muted", text("chartKey")), historyTable(product));
  parent.append(section(text("history"), panel));
  await loadChartLibrary();
  for (const [index, chart] of all.entries()) {
    drawChart(holders[index], chart);
  }
}
