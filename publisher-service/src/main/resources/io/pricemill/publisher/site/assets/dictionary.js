// Reads the sorted files of the index, fetching only those that can hold a key.

const LAST_CHARACTER = "\uffff";

async function partsFor(catalogue, dictionary, from, to) {
  const parts = (await catalogue.file(catalogue.manifest.search.directory))[dictionary];
  return parts.filter((part, index) => part.first <= to && !(parts[index + 1]?.first <= from));
}

export async function termFilesFor(catalogue, prefix) {
  return (await partsFor(catalogue, "terms", prefix, prefix + LAST_CHARACTER)).length;
}

/** The entries of `terms` or `spellings` whose key is this one or, as a prefix, starts with it. */
export async function lookUp(catalogue, dictionary, key, { prefix = false } = {}) {
  const last = prefix ? key + LAST_CHARACTER : key;
  const wanted = await partsFor(catalogue, dictionary, key, last);
  const files = await Promise.all(wanted.map((part) => catalogue.file(part.file)));
  return files.flatMap(Object.entries).filter(([each]) => each >= key && each <= last);
}

/** Calls `visit(id, weight, position)` for each product of a list. The format is in Postings.java. */
export function forEachProduct(steps, visit) {
  let id = 0;
  for (let position = 0; position < steps.length; position++) {
    id += steps[position] >> 3;
    visit(id, steps[position] & 7, position);
  }
}
