// Runs the script as Apps Script does: as a plain global script, loaded afresh for each call, with no fetch, URL or
// timers. The fakes have only documented methods. The script catches what a fetch throws, so misuse is also recorded.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import vm from "node:vm";

export const SITE = "https://prices.example/shop";
export const WEBHOOK = "https://discord.example/api/webhooks/1/secret-token";
export const OWNER = "owner@example.com";
export const NO_ANSWER = { status: 0 };

const SCRIPT = new vm.Script(readFileSync(new URL("../watchdog.js", import.meta.url), "utf8"));
const FETCH_OPTIONS = ["method", "headers", "payload", "contentType", "followRedirects", "muteHttpExceptions"];

export class Google {
  now = Date.parse("2026-07-25T04:10:00Z");
  properties = new Map([
    ["SITE_URL", SITE],
    ["DISCORD_WEBHOOK", WEBHOOK],
  ]);
  triggers = [];
  siteRequests = [];
  /** Answers that the site gives once each, before its usual one. */
  siteAnswers = [];
  site = NO_ANSWER;
  discordRefusal = null;
  mailQuota = 100;
  messages = [];
  mails = [];
  log = [];
  #misuses = [];

  publish(dataAt = this.now) {
    this.site = { status: 200, text: JSON.stringify({ build: "9f2c41", data_at: new Date(dataAt) }) };
  }

  run(name, ...parameters) {
    const context = vm.createContext(this.#services());
    SCRIPT.runInContext(context);
    try {
      context[name](...parameters);
    } finally {
      assert.deepEqual(this.#misuses, []);
    }
  }

  /** Moves the clock, and fires the triggers that fall due. */
  passHours(hours) {
    for (let hour = 1; hour <= hours; hour++) {
      this.now += 3_600_000;
      for (const trigger of this.triggers.filter((each) => hour % each.hours === 0)) {
        this.run(trigger.getHandlerFunction(), { triggerUid: "1" });
      }
    }
  }

  #services() {
    const google = this;
    return {
      Date: class extends Date {
        constructor(time = google.now) {
          super(time);
        }
        static now() {
          return google.now;
        }
      },
      console: { log: (line) => this.log.push(line) },
      Utilities: { getUuid: randomUUID, sleep: (millis) => assert.ok(millis <= 300_000) },
      Session: { getEffectiveUser: () => ({ getEmail: () => OWNER }) },
      PropertiesService: { getScriptProperties: () => this.#store() },
      ScriptApp: this.#scriptApp(),
      MailApp: { sendEmail: (to, subject, body) => this.#mail(to, subject, body) },
      UrlFetchApp: { fetch: (url, options = {}) => this.#fetch(url, options) },
    };
  }

  #store() {
    return {
      getProperty: (key) => this.properties.get(key) ?? null,
      setProperty: (key, value) => {
        assert.equal(typeof value, "string");
        this.properties.set(key, value);
      },
      deleteProperty: (key) => this.properties.delete(key),
    };
  }

  #scriptApp() {
    const everyHours = (name, hours) => {
      assert.ok([1, 2, 4, 6, 8, 12].includes(hours));
      return { create: () => this.triggers.push({ hours, getHandlerFunction: () => name }) };
    };
    return {
      getProjectTriggers: () => [...this.triggers],
      newTrigger: (name) => ({ timeBased: () => ({ everyHours: (hours) => everyHours(name, hours) }) }),
      deleteTrigger: (trigger) => {
        assert.ok(this.triggers.includes(trigger));
        this.triggers = this.triggers.filter((each) => each !== trigger);
      },
    };
  }

  #mail(to, subject, body) {
    assert.match(to, /^\S+@\S+$/);
    assert.ok(subject.length <= 250);
    if (this.mailQuota-- <= 0) {
      throw new Error("Service invoked too many times for one day: email.");
    }
    this.mails.push({ to, subject, body });
  }

  #fetch(url, options) {
    let answer;
    try {
      answer = this.#answer(url, options);
    } catch (misuse) {
      this.#misuses.push(misuse.message);
      throw misuse;
    }
    if (answer === NO_ANSWER) {
      throw new Error(`Address unavailable: ${url}`);
    }
    if (answer.status >= 400 && !options.muteHttpExceptions) {
      throw new Error(`Request failed for ${url} returned code ${answer.status}`);
    }
    return { getResponseCode: () => answer.status, getContentText: () => answer.text ?? "" };
  }

  #answer(url, options) {
    assert.ok(Object.keys(options).every((option) => FETCH_OPTIONS.includes(option)));
    const [address, query] = url.split("?");
    if (address === WEBHOOK) {
      return this.discordRefusal ?? this.#post(new URLSearchParams(query), options);
    }
    assert.equal(address, `${SITE}/status.json`);
    this.siteRequests.push(url);
    return this.siteAnswers.shift() ?? this.site;
  }

  #post(query, options) {
    assert.equal(options.method, "post");
    assert.equal(options.contentType, "application/json");
    assert.equal(query.get("wait"), "true");
    const message = JSON.parse(options.payload);
    assert.deepEqual(message.allowed_mentions, { parse: [] });
    assert.ok(message.content.length > 0 && message.content.length <= 2000);
    this.messages.push(message.content);
    return { status: 200, text: JSON.stringify({ id: "1" }) };
  }
}
