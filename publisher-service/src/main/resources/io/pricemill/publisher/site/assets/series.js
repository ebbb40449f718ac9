// Turns offers' histories into one line for each shop.

import { canBeBought, compared } from "./offers.js";

const seconds = (time) => Date.parse(time) / 1000;

/** Each price that an offer had, from when until when. An offer that is still listed ends at its last sighting. */
function spells(history, offers, manifest) {
  const offer = offers.find((each) => each.shop === history.shop && each.id === history.id);
  return history.points
    .map((point, index) => ({
      shop: history.shop,
      from: seconds(point.at),
      until: seconds(history.points[index + 1]?.at ?? offer?.seen_at ?? point.at),
      open: index === history.points.length - 1,
      drawn: point.availability !== "missing" && !point.unconfirmed,
      availability: point.availability,
      cost: compared({ ...point, shop: history.shop }, manifest),
    }))
    .filter((spell) => spell.drawn);
}

/** At each time, the lowest of the spells that hold then, or null. */
function lowestAt(times, held) {
  const positions = new Map(times.map((time, position) => [time, position]));
  const values = times.map(() => null);
  for (const { from, until, open, cost } of held) {
    const end = positions.get(until) + Number(open);
    for (let position = positions.get(from); position < end; position++) {
      values[position] = Math.min(values[position] ?? Infinity, cost.amount);
    }
  }
  return values;
}

function line(shop, times, held) {
  const own = held.filter((spell) => spell.shop === shop);
  const buyable = lowestAt(
    times,
    own.filter((spell) => canBeBought(spell.availability)),
  );
  const listed = lowestAt(times, own);
  return { shop, buyable, soldOut: listed.map((value, position) => (buyable[position] === null ? value : null)) };
}

/** One chart for each set of prices that can be compared: its currency, times in seconds, and lines. */
export function charts(product, manifest) {
  const all = product.history.flatMap((history) => spells(history, product.offers, manifest));
  return [...new Set(all.map((spell) => spell.cost.unit))].map((unit) => {
    const held = all.filter((spell) => spell.cost.unit === unit);
    // A step is drawn up to the next value, so one second before a spell ends it needs a value of its own.
    const edges = held.flatMap(({ from, until }) => [from, Math.max(from, until - 1), until]);
    const times = [...new Set(edges)].sort((a, b) => a - b);
    const shops = [...new Set(held.map((spell) => spell.shop))];
    return { currency: held[0].cost.currency, times, lines: shops.map((shop) => line(shop, times, held)) };
  });
}
