// Reads [[locale, message, arguments], …], and prints each text, or null for an error.
import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";

const tag = (name) => (inside) => `<${name}>${inside.join("")}</${name}>`;
const format = ([locale, message, values]) => {
  try {
    return new IntlMessageFormat(message, locale).format({ b: tag("b"), i: tag("i"), ...values });
  } catch {
    return null;
  }
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(format)));
