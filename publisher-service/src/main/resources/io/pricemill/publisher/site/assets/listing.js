// Decides which products a list holds, and in what order. Prices are fetched only when that depends on them.

import { forEachProduct } from "./dictionary.js";
import { ranked } from "./offers.js";
import { allOf, Search } from "./search.js";

const NOT_COMPARABLE = -1;
const HEAVIEST = 7;
const MOST_PRICED_BY_CARDS = 100;

// Lower keys come first, and on a tie lower ids.
const SORT_KEYS = new Map([
  ["", ({ score, weight }) => -(score * (HEAVIEST + 1) + weight)],
  ["price", ({ price }) => (price === NOT_COMPARABLE ? Infinity : price)],
  ["price-desc", ({ price }) => (price === NOT_COMPARABLE ? Infinity : -price)],
  ["new", ({ id }) => -id],
]);

/** The first few of many, without sorting them all. */
class Leaders {
  entries = [];
  #limit;
  #worstKey = null;

  constructor(limit) {
    this.#limit = limit;
  }

  /** Takes ids in ascending order. */
  offer(id, key) {
    if (this.#worstKey === null || key < this.#worstKey) {
      this.entries.push({ id, key });
      if (this.entries.length > 4 * this.#limit) {
        this.#worstKey = this.#trim().at(-1).key;
      }
    }
  }

  ids() {
    return this.#trim().map((entry) => entry.id);
  }

  #trim() {
    this.entries = this.entries.sort((a, b) => a.key - b.key || a.id - b.id).slice(0, this.#limit);
    return this.entries;
  }
}

function priceLists(catalogue, shop) {
  const { prices, shop_prices: shopPrices } = catalogue.manifest.search;
  const files = shop ? (new Map(Object.entries(shopPrices)).get(shop) ?? []) : prices;
  return Promise.all(files.map((file) => catalogue.file(file)));
}

function forEachPriced(lists, scores, visit) {
  for (const { products, prices } of lists) {
    forEachProduct(products, (id, weight, position) => {
      if (!scores || scores[id]) {
        visit({ id, weight, score: scores?.[id] ?? 0, price: prices[position] });
      }
    });
  }
}

function matchesOf(scores, weights) {
  const matches = [];
  for (let id = 0; id < scores.length; id++) {
    if (scores[id]) {
      matches.push({ id, weight: weights[id], score: scores[id] });
    }
  }
  return matches;
}

/** The cards of a few products weigh less than the prices of all. */
function pricedByCards(catalogue, products) {
  return Promise.all(
    products.map(async (product) => {
      const [{ cost }] = ranked((await catalogue.card(product.id)).offers, catalogue.manifest);
      return { ...product, price: cost.hasRate ? Math.round(100 * cost.amount) : NOT_COMPARABLE };
    }),
  );
}

/** The first `limit` ids and the total, for what `asked()` of filters.js gives. */
export async function listing(catalogue, asked, limit) {
  const { products, search: index } = catalogue.manifest;
  if (!Object.values(asked).some(Boolean) && (limit <= index.first.length || products === index.first.length)) {
    return { ids: index.first.slice(0, limit), total: products };
  }
  const search = new Search(catalogue);
  const bounded = Boolean(asked.min || asked.max);
  const byPrice = bounded || asked.sort.startsWith("price");
  const [found, branded] = await Promise.all([search.query(asked.q), asked.brand && search.brand(asked.brand)]);
  const required = [found?.scores, branded].filter(Boolean);
  const scores = required.length ? allOf(required) : null;

  const lowest = Math.round(100 * asked.min);
  const highest = asked.max ? Math.round(100 * asked.max) : Infinity;
  const sortKey = SORT_KEYS.get(asked.sort);
  const leaders = new Leaders(limit);
  const result = { total: 0, guessed: found?.guessed, tooShort: found?.tooShort, uncompared: false };
  const consider = (product) => {
    if (asked.stock && product.weight === 0) {
      return;
    }
    result.uncompared ||= byPrice && product.price === NOT_COMPARABLE;
    if (!bounded || (product.price >= lowest && product.price <= highest)) {
      result.total++;
      leaders.offer(product.id, sortKey(product));
    }
  };
  const matches = scores && !asked.shop ? matchesOf(scores, search.weights) : null;
  if (matches && !byPrice) {
    matches.forEach(consider);
  } else if (matches && matches.length <= MOST_PRICED_BY_CARDS) {
    (await pricedByCards(catalogue, matches)).forEach(consider);
  } else {
    forEachPriced(await priceLists(catalogue, asked.shop), scores, consider);
  }
  return { ...result, ids: leaders.ids() };
}
