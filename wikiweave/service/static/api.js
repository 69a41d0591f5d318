import { language, queryString } from "./route.js";

export class Problem extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

async function send(path, values, options) {
  let response;
  try {
    response = await fetch(`api/${path}${queryString(values)}`, options);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Problem("The service does not answer. Check that “wikiweave serve” is still running.");
  }
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Problem(detail ?? `The service answered ${response.status}.`, response.status);
}

const request = async (path, values, options) => (await send(path, values, options)).json();

const posting = (body, signal) =>
  ({ method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });

export const get = (path, values, signal) =>
  request(path, { language: language(), ...values }, { signal });

export const post = (path, body, values = {}, signal) => request(path, values, posting(body, signal));

export const postForFile = async (path, body, values) => (await send(path, values, posting(body))).blob();

/** Gives each call a signal, and aborts the call before; so does `outer`. */
export function latest(outer) {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return outer ? AbortSignal.any([outer, controller.signal]) : controller.signal;
  };
}
