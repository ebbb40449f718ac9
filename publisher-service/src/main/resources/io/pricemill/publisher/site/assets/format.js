// Writes amounts and times in the visitor's language.

import { locale } from "./text.js";

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const CALENDAR_DAY = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
const MOMENT = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const AGO = new Intl.RelativeTimeFormat(locale);
const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
const MOST_DECIMALS = 20;

const formats = new Map();

/** Making a format is slow, and a list needs the same few. */
function numberFormat(currency, digits) {
  const key = `${currency} ${digits}`;
  if (!formats.has(key)) {
    const style = currency ? { style: "currency", currency } : {};
    const options = { ...style, minimumFractionDigits: digits, maximumFractionDigits: digits };
    formats.set(key, new Intl.NumberFormat(locale, options));
  }
  return formats.get(key);
}

/** A decimal string keeps every digit that the shop gave. A number is rounded as is usual in its currency. */
export function money(amount, currency) {
  const given = typeof amount === "string" ? Math.min(amount.split(".")[1]?.length ?? 0, MOST_DECIMALS) : undefined;
  return numberFormat(currency, given).format(amount);
}

export function usualDecimals(currency) {
  return numberFormat(currency).resolvedOptions().maximumFractionDigits;
}

export function day(time) {
  return DAY.format(new Date(time));
}

/** A date with no time, which is the same day everywhere. */
export function calendarDay(date) {
  return CALENDAR_DAY.format(new Date(date));
}

export function moment(time) {
  return MOMENT.format(new Date(time));
}

export function ago(time) {
  const age = Math.max(MINUTE, Date.now() - Date.parse(time));
  if (age < HOUR) {
    return AGO.format(-Math.floor(age / MINUTE), "minute");
  }
  const hours = Math.floor(age / HOUR);
  return hours < 48 ? AGO.format(-hours, "hour") : AGO.format(-Math.floor(hours / 24), "day");
}
