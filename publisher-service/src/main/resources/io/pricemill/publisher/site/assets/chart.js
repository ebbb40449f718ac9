// Draws a step chart with uPlot, which only this page loads.

import { element } from "./dom.js";
import { moment, money } from "./format.js";
import { locale, text } from "./text.js";

const HEIGHT = 260;
const COLOURS = 8;
const DAY_SECONDS = 86_400;
const DAY_LABEL = new Intl.DateTimeFormat(locale, { month: "short", day: "numeric" });
const MONTH_LABEL = new Intl.DateTimeFormat(locale, { year: "numeric", month: "short" });
const HOUR_LABEL = new Intl.DateTimeFormat(locale, { timeStyle: "short" });

function load(tag, properties) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error("The chart library could not be loaded"));
    document.head.append(Object.assign(element(tag), properties, { onload: resolve, onerror }));
  });
}

export function loadChartLibrary() {
  return Promise.all([
    load("script", { src: new URL("uPlot.iife.min.js", import.meta.url) }),
    load("link", { rel: "stylesheet", href: new URL("uPlot.min.css", import.meta.url) }),
  ]);
}

/** Read at each drawing, so that the chart follows a change between light and dark. */
function colour(name) {
  return () => getComputedStyle(document.documentElement).getPropertyValue(name);
}

function timeLabel(time, step, { min, max }) {
  const date = new Date(1000 * time);
  if (step < DAY_SECONDS && date.getHours() + date.getMinutes() > 0) {
    return HOUR_LABEL.format(date);
  }
  return (max - min < 300 * DAY_SECONDS ? DAY_LABEL : MONTH_LABEL).format(date);
}

function axes(currency) {
  const look = { stroke: colour("--muted"), grid: { stroke: colour("--line"), width: 1 }, ticks: { show: false } };
  const widest = (labels) => Math.max(...(labels ?? [""]).map((label) => label.length));
  return [
    {
      ...look,
      space: 60,
      size: 30,
      values: (plot, times, _axis, _space, step) => times.map((time) => timeLabel(time, step, plot.scales.x)),
    },
    {
      ...look,
      size: (_plot, labels) => 14 + 7 * widest(labels),
      values: (_plot, amounts) => amounts.map((amount) => money(amount, currency)),
    },
  ];
}

/** Each line ends in a dot, which is all there is of a price seen once. */
function lineEnds(plot, series) {
  const values = plot.data[series];
  const isEnd = (position) => values[position] !== null && (values[position + 1] ?? null) === null;
  return [...values.keys()].filter(isEnd);
}

function seriesOf(line, index, currency) {
  const stroke = colour(`--series-${index % COLOURS}`);
  const look = {
    label: line.shop,
    stroke,
    width: 2,
    paths: uPlot.paths.stepped({ align: 1 }),
    points: { show: false, filter: lineEnds, size: 6, fill: stroke },
  };
  const value = (_plot, _hovered, _series, position) => {
    const amount = line.buyable[position] ?? line.soldOut[position];
    return amount ? money(amount, currency) : "";
  };
  return [
    { ...look, value },
    { ...look, dash: [2, 4], class: "sold-out" },
  ];
}

/** The holder must be on the page, since the chart takes its width. */
export function drawChart(holder, { currency, times, lines }) {
  const last = times.at(-1);
  const first = Math.min(times[0], last - DAY_SECONDS);
  const options = {
    width: holder.clientWidth,
    height: HEIGHT,
    scales: { x: { range: [first, last + (last - first) / 50] } },
    cursor: { drag: { x: false }, y: false },
    axes: axes(currency),
    series: [
      { label: text("when"), class: "moment", value: (_plot, time) => (time === null ? "" : moment(1000 * time)) },
      ...lines.flatMap((line, index) => seriesOf(line, index, currency)),
    ],
  };
  const plot = new uPlot(options, [times, ...lines.flatMap((line) => [line.buyable, line.soldOut])], holder);
  new ResizeObserver(() => plot.setSize({ width: holder.clientWidth, height: HEIGHT })).observe(holder);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plot.redraw());
}
