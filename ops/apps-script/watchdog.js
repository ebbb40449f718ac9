// Pricemill's outside watchdog, for Google Apps Script. See docs/unattended.md.
// Script properties: SITE_URL and DISCORD_WEBHOOK, and optionally MAIL_TO and MAX_AGE_HOURS.
// biome-ignore-all lint/correctness/noUnusedVariables: Apps Script calls setUp, check and drill by name.

const DEFAULT_MAX_AGE_HOURS = 20;
const MINUTE = 60 * 1000;
const HOUR = 60 * MINUTE;
// Clocks differ a little. A time further ahead would hide a dead machine for that much longer.
const CLOCK_SKEW = 15 * MINUTE;
const BEFORE_SECOND_TRY = 10 * 1000;
const LONGEST_MESSAGE = 2000;
const NO_LINK_PREVIEWS = 4;
const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
const INCIDENT = "INCIDENT_SINCE";

/** Run this once. Running it again replaces the trigger. */
function setUp() {
  const settings = settings_();
  const earlier = ScriptApp.getProjectTriggers().filter((trigger) => trigger.getHandlerFunction() === "check");
  // Created first, so that a failure never leaves the site unwatched.
  ScriptApp.newTrigger("check").timeBased().everyHours(1).create();
  for (const trigger of earlier) {
    ScriptApp.deleteTrigger(trigger);
  }
  console.log(`${settings.statusFile} is now checked every hour.`);
}

/** The hourly check. It alerts when an incident opens, and when it is over. */
function check() {
  const settings = settings_();
  const properties = PropertiesService.getScriptProperties();
  const since = properties.getProperty(INCIDENT);
  const verdict = inspect_(settings.statusFile, settings.maxAgeHours);
  console.log(verdict.finding);
  // The state changes only once a channel has taken the message, so a lost one is sent an hour later.
  if (verdict.state !== "fresh" && since === null) {
    tell_(settings, alarm_(verdict));
    properties.setProperty(INCIDENT, new Date().toISOString());
  } else if (verdict.state === "fresh" && since !== null) {
    tell_(settings, recovery_(verdict));
    properties.deleteProperty(INCIDENT);
  }
}

/** Rehearses an incident with a limit of 0 hours, then its end with the real limit. It stores nothing. */
function drill() {
  const settings = settings_();
  const asDrill = (message) => ({ ...message, title: `[Drill] ${message.title}` });
  tell_(settings, asDrill(alarm_(inspect_(settings.statusFile, 0))));
  const real = inspect_(settings.statusFile, settings.maxAgeHours);
  if (real.state !== "fresh") {
    throw new Error(`The drill's alert was sent, but the site really is ${real.state}. ${real.finding}`);
  }
  tell_(settings, asDrill(recovery_(real)));
}

// A name that ends in an underscore is left out of the editor's list of functions to run.

function settings_() {
  const properties = PropertiesService.getScriptProperties();
  const read = (name) => (properties.getProperty(name) || "").trim();
  const site = read("SITE_URL");
  const webhook = read("DISCORD_WEBHOOK");
  const maxAgeHours = Number(read("MAX_AGE_HOURS") || DEFAULT_MAX_AGE_HOURS);
  if (!/^https?:\/\/[^\s?#@]+$/.test(site) || site.includes("/webhooks/")) {
    throw new Error("Set the script property SITE_URL to the site's address, such as https://prices.example.");
  }
  if (!/^https?:\/\/\S+$/.test(webhook)) {
    throw new Error("Set the script property DISCORD_WEBHOOK to the webhook's address.");
  }
  if (!Number.isFinite(maxAgeHours) || maxAgeHours <= 0) {
    throw new Error("Set the script property MAX_AGE_HOURS to a number such as 20, or delete it.");
  }
  const statusFile = `${site.replace(/\/(status\.json)?$/, "")}/status.json`;
  return { statusFile, webhook, maxAgeHours, mailTo: read("MAIL_TO") };
}

function inspect_(statusFile, maxAgeHours) {
  let verdict = look_(statusFile, maxAgeHours);
  if (verdict.state === "unreachable") {
    Utilities.sleep(BEFORE_SECOND_TRY);
    verdict = look_(statusFile, maxAgeHours);
  }
  return { state: verdict.state, finding: `${statusFile} ${verdict.detail}.` };
}

function look_(statusFile, maxAgeHours) {
  const response = fetch_(`${statusFile}?check=${Utilities.getUuid()}`, { headers: { "Cache-Control": "no-cache" } });
  if (response.status !== 200) {
    return { state: "unreachable", detail: response.outcome };
  }
  return judge_(response.text, Date.now(), maxAgeHours);
}

function judge_(text, now, maxAgeHours) {
  let dataAt;
  try {
    dataAt = JSON.parse(text)?.data_at;
  } catch {
    return { state: "unreadable", detail: "is not JSON" };
  }
  if (dataAt === null) {
    return { state: "stale", detail: "says that no run has been released yet" };
  }
  const time = typeof dataAt === "string" && ISO_TIME.test(dataAt) ? Date.parse(dataAt) : Number.NaN;
  if (Number.isNaN(time)) {
    return { state: "unreadable", detail: "is JSON with no time in data_at" };
  }
  const shown = new Date(time).toISOString().replace(/\.\d+/, "");
  if (time > now + CLOCK_SKEW) {
    return { state: "unreadable", detail: `has data from ${shown}, which is in the future, so a clock is wrong` };
  }
  const hours = Math.max(0, now - time) / HOUR;
  return {
    state: hours < maxAgeHours ? "fresh" : "stale",
    detail: `has data from ${shown}, which is ${hours.toFixed(1)} h old; the limit is ${maxAgeHours} h`,
  };
}

function alarm_(verdict) {
  const advice =
    verdict.state === "stale"
      ? "Check that Pricemill and its machine are running, then its console and log."
      : "Open that address. Check the site's host, and the address given to the watchdog.";
  return { title: `Watchdog: the site is ${verdict.state}`, text: `${verdict.finding}\n${advice}` };
}

function recovery_(verdict) {
  return { title: "Watchdog: the site has recovered", text: verdict.finding };
}

/** Throws if mail fails too, which Google reports to the script's owner. */
function tell_(settings, message) {
  const discord = postToDiscord_(settings.webhook, message);
  if (discord.status < 200 || discord.status > 299) {
    const recipient = settings.mailTo || Session.getEffectiveUser().getEmail();
    const body = `${message.text}\n\nThis comes by mail because Discord ${discord.outcome}.`;
    MailApp.sendEmail(recipient, `Pricemill: ${message.title}`, body);
  }
}

function postToDiscord_(webhook, message) {
  const plain = (text) => text.replace(/[\\*_~`|[<]/g, "\\$&");
  const content = `**${plain(message.title)}**\n${plain(message.text)}`.slice(0, LONGEST_MESSAGE);
  // Without wait, Discord answers 204 even when it loses the message.
  return fetch_(`${webhook}${webhook.includes("?") ? "&" : "?"}wait=true`, {
    method: "post",
    contentType: "application/json",
    payload: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: NO_LINK_PREVIEWS }),
    followRedirects: false,
  });
}

/** An exception may quote the address, which can be a secret, so its text is dropped. */
function fetch_(url, options) {
  try {
    const response = UrlFetchApp.fetch(url, { ...options, muteHttpExceptions: true });
    const status = response.getResponseCode();
    return { status, text: response.getContentText(), outcome: `answered HTTP ${status}` };
  } catch {
    return { status: 0, text: "", outcome: "did not answer" };
  }
}
