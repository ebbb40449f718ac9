// Loads the published data.

import { ascending } from "./offers.js";
import { searchable } from "./search.js";

const MANIFEST = new URL("../data/v1/manifest.json", import.meta.url);
const SHARDS_AT_ONCE = 4;
const PATIENCE_MILLIS = 120_000;

async function fetchJson(address, cache) {
  const response = await fetch(address, { cache, signal: AbortSignal.timeout(PATIENCE_MILLIS) });
  if (!response.ok) {
    throw new Error(`${address} answered HTTP ${response.status}`);
  }
  return response.json();
}

export function loadManifest() {
  return fetchJson(MANIFEST, "no-cache");
}

function indexed(product) {
  const titles = new Set(product.offers.map((offer) => offer.title));
  return {
    ...product,
    shops: new Set(product.offers.map((offer) => offer.shop)).size,
    text: searchable([product.brand ?? "", ...titles].join(" ")),
  };
}

/** Yields all products loaded so far, those sold by most shops first, after every few shards. */
export async function* loadProducts(manifest) {
  const products = new Map();
  for (let next = 0; next < manifest.shards.length; next += SHARDS_AT_ONCE) {
    const addresses = manifest.shards.slice(next, next + SHARDS_AT_ONCE);
    const shards = await Promise.all(addresses.map((address) => fetchJson(new URL(address, MANIFEST), "default")));
    for (const entry of shards.flatMap((shard) => shard.products)) {
      // A product too large for one file comes as several entries.
      const earlier = products.get(entry.id)?.offers ?? [];
      products.set(entry.id, indexed({ ...entry, offers: earlier.concat(entry.offers) }));
    }
    yield [...products.values()].sort((a, b) => b.shops - a.shops || ascending(a.text, b.text));
  }
}
