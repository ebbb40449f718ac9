// Ranks a product's offers. The rules are those of Product.cheapest, judged by the visitor's clock.

import { HOUR, usualDecimals } from "./format.js";

const STALE_AFTER_MILLIS = Number(document.documentElement.dataset.staleAfterMillis);
// Longer than any daily schedule leaves between two runs.
const LATE_AFTER_MILLIS = 30 * HOUR;

export function isLate(time) {
  return Date.now() >= Date.parse(time) + LATE_AFTER_MILLIS;
}

export function isStale(time) {
  return Date.now() >= Date.parse(time) + STALE_AFTER_MILLIS;
}

export function canBeBought(availability) {
  return availability !== "missing" && availability !== "out_of_stock";
}

function isBuyable(offer) {
  return canBeBought(offer.availability) && !isStale(offer.seen_at) && !offer.unconfirmed;
}

export function ascending(a, b) {
  return Number(a > b) - Number(a < b);
}

/** What one unit of a currency is worth in the site's; undefined without a rate. */
export function worth(currency, manifest) {
  if (!currency) {
    return undefined;
  }
  return currency === manifest.currency ? 1 : manifest.rates[currency] && Number(manifest.rates[currency].worth);
}

/**
 * A price as it is compared. Amounts compare only within one `unit`: the site's currency if there is a rate, else
 * their own, and with no currency only within their shop.
 */
export function compared({ price, currency, shop }, manifest) {
  const rate = worth(currency, manifest);
  if (!rate || currency === manifest.currency) {
    return { amount: Number(price), currency, unit: currency ?? `~${shop}`, hasRate: Boolean(rate), converted: false };
  }
  const amount = Number((Number(price) * rate).toFixed(usualDecimals(manifest.currency)));
  return { amount, currency: manifest.currency, unit: manifest.currency, hasRate: true, converted: true };
}

/** Buyable offers first; then those with a rate, or else in the commonest currency; then the lowest price. */
export function ranked(offers, manifest) {
  const judged = offers.map((offer) => ({ ...offer, buyable: isBuyable(offer), cost: compared(offer, manifest) }));
  const votes = new Map();
  for (const { cost } of judged.filter((offer) => offer.buyable)) {
    votes.set(cost.unit, (votes.get(cost.unit) ?? 0) + 1);
  }
  const votesFor = (offer) => votes.get(offer.cost.unit) ?? 0;
  return judged.sort(
    (a, b) =>
      ascending(b.buyable, a.buyable) ||
      ascending(b.cost.hasRate, a.cost.hasRate) ||
      votesFor(b) - votesFor(a) ||
      ascending(a.cost.unit, b.cost.unit) ||
      a.cost.amount - b.cost.amount,
  );
}

/**
 * Which of the ranked offers to mark, equal prices alike, and whether buyable offers in another currency had to be
 * left out. Nothing is marked on a lone offer, or when no two buyable offers can be compared.
 */
export function cheapest(rankedOffers) {
  const buyable = rankedOffers.filter((offer) => offer.buyable);
  const rivals = buyable.filter((offer) => offer.cost.unit === buyable[0].cost.unit);
  const partial = rivals.length < buyable.length;
  const unrivalled = rankedOffers.length === 1 || (partial && rivals.length === 1);
  const lowest = unrivalled ? [] : rivals.filter((offer) => offer.cost.amount === rivals[0].cost.amount);
  return { offers: new Set(lowest), partial };
}
