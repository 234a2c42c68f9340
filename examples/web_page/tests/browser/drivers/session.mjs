// Starts a Chromium that can reach only 127.0.0.1, and exchanges JSON with the Rust test.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import puppeteer from "puppeteer-core";

/** Calls `steer(page, input)` with standard input, and prints its result. */
export async function session(steer) {
  const input = await json(process.stdin);
  const browser = await puppeteer.launch({
    executablePath: process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync),
    pipe: true,
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      // Chromium's sandbox does not start as root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
  try {
    const [page] = await browser.pages();
    console.log(JSON.stringify(await steer(page, input)));
  } finally {
    await browser.close();
  }
}
