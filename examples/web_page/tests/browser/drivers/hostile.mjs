// Opens each page of `hostile.rs`, has `probe.js` click through it, and records what it requests.

import { session } from "./session.mjs";

await session(async (page, { origin, pages }) => {
  const results = [];
  let requests;
  page.on("request", (request) => requests.add(request.url().replace(origin, "")));
  for (const [index, reads] of pages.entries()) {
    requests = new Set();
    await page.goto(`${origin}/test/${index}`);
    const seen = await page.evaluate((reads) => probe(reads), reads);
    results.push({ ...seen, requests: [...requests].filter((url) => !/^(\/test\/[\w.]+$|data:|about:)/.test(url)) });
  }
  return results;
});
