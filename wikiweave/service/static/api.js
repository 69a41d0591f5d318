import { language, queryString } from "./route.js";

export class Problem extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

async function request(path, values, options) {
  let response;
  try {
    response = await fetch(`api/${path}${queryString(values)}`, options);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Problem("The service does not answer. Check that “wikiweave serve” is still running.");
  }
  if (response.ok) return response.json();
  const { detail } = await response.json().catch(() => ({}));
  throw new Problem(detail ?? `The service answered ${response.status}.`, response.status);
}

export const get = (path, values, signal) =>
  request(path, { language: language(), ...values }, { signal });

export const link = (text, values, signal) =>
  request("link", values, { method: "POST", body: JSON.stringify({ text }), signal });

/** Gives each call a signal, and aborts the call before; so does `outer`. */
export function latest(outer) {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return outer ? AbortSignal.any([outer, controller.signal]) : controller.signal;
  };
}
