// Reads [resources, [[locale, key, arguments], …]], and prints each text.
import { readFileSync } from "node:fs";
import i18next from "i18next";

const [resources, calls] = JSON.parse(readFileSync(0, "utf8"));
await i18next.init({
  resources,
  fallbackLng: "en",
  returnEmptyString: false,
  interpolation: { escapeValue: false },
});
console.log(JSON.stringify(calls.map(([lng, key, values]) => i18next.t(key, { lng, ...values }))));
