// Asks the server. Each route is a function of routes.py.

import { signal } from "#vendor";

/** @import { Value } from "./types.js" */

const TOKEN_KEY = "casewright-token";

export const isConnected = signal(true);

/** The server said no, or nothing. The message is for the writer. */
export class Refusal extends Error {
  /** @param {{ message: string, theirs?: Value }} answer */
  constructor({ message, theirs }) {
    super(message);
    this.theirs = theirs;
  }
}

// The token leaves the address bar, and is shared with older tabs, which go on when the studio is started again.
const given = new URLSearchParams(location.search).get("token");
if (given) {
  localStorage.setItem(TOKEN_KEY, given);
  history.replaceState(null, "", `/${location.hash}`);
}

/** @param {string} path @param {Record<string, unknown>} query @param {RequestInit} options */
export async function request(path, query = {}, options = {}) {
  const pairs = Object.entries(query).map(([key, value]) => [
    key,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  const headers = { ...options.headers, Authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}` };
  // Another case may have taken the port, so nothing is changed until the news has said which it is.
  const mayAsk = isConnected.value || !options.method;
  const response =
    mayAsk && (await fetch(`${path}?${new URLSearchParams(pairs)}`, { ...options, headers }).catch(() => null));
  if (!response || response.status === 401) {
    isConnected.value = false;
    throw new Refusal({ message: "The studio is not running." });
  }
  if (response.ok) return response;
  throw new Refusal(
    await response.json().catch(() => ({ message: "The studio failed at this. Nothing was changed." })),
  );
}

/** @param {string} path @param {Record<string, unknown>} query @returns {Promise<Value>} */
export async function get(path, query = {}) {
  return (await request(path, query)).json();
}

/** @param {string} path @param {object} body @returns {Promise<Value>} */
export async function post(path, body = {}) {
  const options = { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await request(path, {}, options)).json();
}

/** @param {string} path @param {File} file @param {Record<string, unknown>} query @returns {Promise<Value>} */
export async function upload(path, file, query) {
  const options = { method: "POST", body: file, headers: { "Content-Type": "application/octet-stream" } };
  return (await request(path, { name: file.name, ...query }, options)).json();
}
