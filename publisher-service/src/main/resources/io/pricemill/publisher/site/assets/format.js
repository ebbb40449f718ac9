// Writes amounts, counts and times in the site's language.

const LANGUAGE = document.documentElement.lang;
const DAY = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

/** Keeps every digit that the shop gave. */
export function money(decimal, currency) {
  const digits = decimal.split(".")[1]?.length ?? 0;
  const style = currency ? { style: "currency", currency } : {};
  const options = { ...style, minimumFractionDigits: digits, maximumFractionDigits: digits };
  return new Intl.NumberFormat(LANGUAGE, options).format(decimal);
}

export function count(number, noun) {
  return `${number.toLocaleString(LANGUAGE)} ${noun}${number === 1 ? "" : "s"}`;
}

export function day(time) {
  return DAY.format(new Date(time));
}

export function moment(time) {
  return MOMENT.format(new Date(time));
}
