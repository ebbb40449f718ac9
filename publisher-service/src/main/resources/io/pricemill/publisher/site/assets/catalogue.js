// Loads the published data, all of it from one build.

import { ROOT } from "./dom.js";

const FOLDER = new URL("data/v2/", ROOT);
const PATIENCE_MILLIS = 60_000;
const RECHECK_AFTER_MILLIS = 60_000;

class Missing extends Error {}

async function fetchJson(path, cache = "default") {
  const address = new URL(path, FOLDER);
  const response = await fetch(address, { cache, signal: AbortSignal.timeout(PATIENCE_MILLIS) });
  if (!response.ok) {
    throw new (response.status === 404 ? Missing : Error)(`${address} answered HTTP ${response.status}`);
  }
  return response.json();
}

class Catalogue {
  #files = new Map();
  #lastRead;

  constructor(manifest) {
    this.manifest = manifest;
    this.#lastRead = new Map(manifest.shops.map((shop) => [shop.id, shop.last_success]));
  }

  /** A file that is named for its content. It is fetched once, unless that fails. */
  file(path) {
    if (!this.#files.has(path)) {
      const loading = fetchJson(path);
      loading.catch(() => this.#files.delete(path));
      this.#files.set(path, loading);
    }
    return this.#files.get(path);
  }

  /** A file whose name stays the same. The query keeps a cache from answering with another build's. */
  current(path) {
    return this.file(`${path}?build=${this.manifest.build}`);
  }

  card(id) {
    return this.#entry("cards", this.manifest.card_span, id);
  }

  /** Follows a merge. Null if there is no such product. */
  async product(id) {
    const details = (wanted) => this.#entry("products", this.manifest.product_span, wanted).catch(nullIfMissing);
    const found = id <= this.manifest.last_id ? await details(id) : null;
    const redirects = this.manifest.redirects.findLast((each) => each.first <= id);
    if (found || !redirects) {
      return found;
    }
    const target = (await this.current(redirects.file))[id];
    return target ? details(Number(target)) : null;
  }

  async #entry(folder, span, id) {
    const { products } = await this.current(`${folder}/${Math.floor(id / span)}.json`);
    const found = products.find((product) => product.id === String(id));
    if (!found) {
      throw new Missing(`There is no product ${id}`);
    }
    const dated = (offer) => ({ ...offer, seen_at: offer.seen_at ?? this.#lastRead.get(offer.shop) });
    return { ...found, offers: found.offers.map(dated) };
  }
}

function nullIfMissing(error) {
  if (error instanceof Missing) {
    return null;
  }
  throw error;
}

let latest = null;
let checkedAt = 0;

async function recheck() {
  checkedAt = Date.now();
  const manifest = await fetchJson("manifest.json", "no-cache");
  if (manifest.build !== latest?.manifest.build) {
    latest = new Catalogue(manifest);
  }
}

/** Does the work on the newest build. If that is replaced meanwhile, so that files go missing, it starts again. */
export async function withCatalogue(work) {
  if (!latest) {
    await recheck();
  } else if (Date.now() > checkedAt + RECHECK_AFTER_MILLIS) {
    // What is loaded still serves a visitor who has lost the connection.
    await recheck().catch(console.warn);
  }
  const used = latest;
  try {
    return await work(used);
  } catch (error) {
    if (error instanceof Missing) {
      await recheck();
    }
    if (latest === used) {
      throw error;
    }
    return work(latest);
  }
}
