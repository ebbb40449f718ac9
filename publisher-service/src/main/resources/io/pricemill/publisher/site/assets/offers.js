// Ranks a product's offers. The rules are those of Product.cheapest, judged by the visitor's clock.

const STALE_AFTER_MILLIS = Number(document.documentElement.dataset.staleAfterMillis);
const MAX_DECIMALS = 20;

export function isStale(time, now) {
  return now >= Date.parse(time) + STALE_AFTER_MILLIS;
}

export function isBuyable(offer, now) {
  return offer.availability !== "missing" && offer.availability !== "out_of_stock" && !isStale(offer.seen_at, now);
}

export function ascending(a, b) {
  return Number(a > b) - Number(a < b);
}

// A price with no currency compares only within its own shop. The tilde sorts after every currency code.
function unit(offer) {
  return offer.currency ?? `~${offer.shop}`;
}

function amount(offer) {
  const [whole, fraction = ""] = offer.price.split(".");
  return BigInt(whole + fraction.padEnd(MAX_DECIMALS, "0"));
}

/** Buyable offers first; then those in the commonest currency; then the lowest price. */
export function ranked(offers, now) {
  const votes = new Map();
  for (const offer of offers.filter((each) => isBuyable(each, now))) {
    votes.set(unit(offer), (votes.get(unit(offer)) ?? 0) + 1);
  }
  const votesFor = (offer) => votes.get(unit(offer)) ?? 0;
  return [...offers].sort(
    (a, b) =>
      ascending(isBuyable(b, now), isBuyable(a, now)) ||
      votesFor(b) - votesFor(a) ||
      ascending(unit(a), unit(b)) ||
      ascending(amount(a), amount(b)),
  );
}

/**
 * Which of the ranked offers to mark, equal prices alike, and whether buyable offers in another currency had to be
 * left out. Nothing is marked on a lone offer, or when no two buyable offers can be compared.
 */
export function cheapest(rankedOffers, now) {
  const buyable = rankedOffers.filter((offer) => isBuyable(offer, now));
  const compared = buyable.filter((offer) => unit(offer) === unit(buyable[0]));
  const partial = compared.length < buyable.length;
  const unrivalled = rankedOffers.length === 1 || (partial && compared.length === 1);
  const lowest = unrivalled ? [] : compared.filter((offer) => amount(offer) === amount(compared[0]));
  return { offers: new Set(lowest), partial };
}
