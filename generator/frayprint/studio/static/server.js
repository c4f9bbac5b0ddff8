// Requests to the studio's own server. Each names the open file and the language.

import { t } from "./words.js";

/** Kept up to date by the store. */
export const context = { name: null, language: null };

/** The server's refusal, or with status 0, no answer at all. */
export class ServerError extends Error {
  constructor(status, reply) {
    super(reply.error ?? "");
    this.status = status;
    this.reply = reply;
  }
}

const PATIENCE_MS = 120_000;

export async function get(route, params = {}) {
  return (await request(address(route, params))).json();
}

export async function post(route, body = {}) {
  return (await send(route, body)).json();
}

/** The same as `post`, for a reply that is a file. */
export async function postForFile(route, body = {}) {
  return (await send(route, body)).blob();
}

/** Save one of the user's files in the folder. The reply has the name that it got. */
export async function upload(file) {
  const reply = await request(address("upload", { name: file.name }), { method: "POST", body: file });
  return reply.json();
}

function given(params) {
  const entries = Object.entries({ ...context, ...params });
  return entries.filter(([, value]) => value !== null && value !== undefined);
}

function address(route, params) {
  return `api/${route}?${new URLSearchParams(given(params))}`;
}

function send(route, body) {
  return request(address(route, { name: null, language: body.language ?? context.language }), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(Object.fromEntries(given(body))),
  });
}

async function request(url, options = {}) {
  let response;
  try {
    response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch {
    throw new ServerError(0, { error: t("shell.no_answer") });
  }
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new ServerError(response.status, { error: response.statusText, ...reply });
}
