// Uses the example as a visitor does: asks a question, asks it again, and votes for it.

import { session } from "./session.mjs";

await session(async (page, { origin, draft }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setExtraHTTPHeaders({ "Accept-Language": "en" });
  await page.goto(origin);

  const fill = async () => {
    for (const name of ["title", "details"]) {
      await page.focus(`[name=${name}]`);
      await page.keyboard.sendCharacter(draft[name]);
    }
    await page.select("[name=topic]", draft.topic);
    await page.click("[name=is_urgent]");
  };
  const submit = () => Promise.all([page.waitForNavigation(), page.click("#ask button")]);
  const isWarning = () => page.$eval("#duplicate", (warning) => warning.checkVisibility());
  const lastRow = () => page.$eval("tbody tr:last-child", (row) => ({
    title: row.querySelector("strong").textContent,
    details: row.querySelector("p").textContent,
    topic: row.querySelector(".topic").textContent,
    is_urgent: row.classList.contains("urgent"),
  }));

  await fill();
  const warnings = [await isWarning()];
  await submit();
  const posted = await lastRow();

  await fill();
  warnings.push(await isWarning());
  await submit();
  const returned = await page.$eval("#ask", ({ elements }) => ({
    title: elements.title.value,
    details: elements.details.value,
    topic: elements.topic.value,
    is_urgent: elements.is_urgent.checked,
  }));

  const requests = [];
  page.on("request", (request) => {
    if (request.url().startsWith("data:")) return;
    requests.push([request.method(), request.url().replace(origin, ""), request.isNavigationRequest()]);
  });
  await page.click("tbody tr:last-child button");
  const button = await page.waitForSelector("tbody tr:last-child button:disabled");
  const votes = await button.evaluate((button) => button.textContent);
  return { posted, returned, swapped: await lastRow(), warnings, requests, votes, errors };
});
