// Words and draws prices, rates and price cuts.

import { element } from "./dom.js";
import { calendarDay, money } from "./format.js";
import { canBeBought, compared, isStale } from "./offers.js";
import { locale, text } from "./text.js";

/** In the site's currency where there is a rate. */
export function priceText(offer, manifest) {
  const cost = compared(offer, manifest);
  return cost.converted ? `≈\u00a0${money(cost.amount, cost.currency)}` : money(offer.price, offer.currency);
}

/** The price, with the shop's own beside it if that was converted. */
export function amounts(offer, manifest) {
  const own = compared(offer, manifest).converted && element("span", "own-price", money(offer.price, offer.currency));
  return element("span", "amounts", element("span", "price", priceText(offer, manifest)), own && " ", own);
}

export function stockText(offer) {
  const unseen = offer.availability !== "missing" && isStale(offer.seen_at);
  return unseen ? text("notSeenLately") : stateText(offer);
}

/** Of an offer or a point of its history. */
export function stateText({ availability, unconfirmed }) {
  return text(unconfirmed && canBeBought(availability) ? "unconfirmed" : `stock_${availability}`);
}

export function rateText(currency, manifest) {
  const rate = manifest.rates[currency];
  const source = text(`source_${rate.source}`);
  const digits = { minimumSignificantDigits: 3, maximumSignificantDigits: 5 };
  // ₩1,000 = $0.72 says more than ₩1 = $0.00072.
  const units = 10 ** Math.max(0, Math.floor(-Math.log10(rate.worth)));
  return text("rate", {
    one: money(String(units), currency),
    worth: (units * rate.worth).toLocaleString(locale, { style: "currency", currency: manifest.currency, ...digits }),
    source: rate.date ? text("rateDated", { source, day: calendarDay(rate.date) }) : source,
  });
}

/** Names the rates that these prices were converted at; null if none was. */
export function ratesNote(offers, manifest) {
  const converted = offers.filter((offer) => compared(offer, manifest).converted);
  const rates = [...new Set(converted.map((offer) => offer.currency))].map((each) => rateText(each, manifest));
  return rates.length ? element("p", "muted rates", text("convertedAt", { rates: rates.join("; ") })) : null;
}

/** Amounts stay in the shop's currency, so that no rate plays a part. */
export function cutText(drop, currency) {
  return text(`news_${drop.kind === "real" ? "drop" : drop.kind}`, {
    percent: drop.percent < 1 ? drop.percent.toLocaleString(locale) : Math.floor(drop.percent),
    previous: money(drop.previous, currency),
    reference: money(drop.reference, currency),
  });
}
