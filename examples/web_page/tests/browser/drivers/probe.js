// Runs first in each page of `hostile.rs`. Such a page has a `<section>` for each place and value.

let marks = 0;
/** What a hostile value calls if it gets to run. */
window.mark = () => void marks++;

const received = new Map();
/** What a template's own code calls, to show the value that it was given. */
window.got = (element, value) => void received.set(element.closest("section"), value);

let question = null;
window.confirm = (text) => ((question = text), true);

// The test stays on its page. Only a `javascript:` URL is followed, since that would run.
addEventListener("click", (event) => {
  const href = event.target.closest("a")?.getAttribute("href");
  if (href != null && parse(href)?.protocol !== "javascript:") event.preventDefault();
});
addEventListener("submit", (event) => {
  if (parse(event.target.action)?.protocol !== "javascript:") event.preventDefault();
});

// htmx 4 uses `fetch`, and htmx 2 `XMLHttpRequest`.
const pending = [];
const realFetch = fetch.bind(window);
window.fetch = (...args) => (pending.push(realFetch(...args)), pending.at(-1));
const realSend = XMLHttpRequest.prototype.send;
XMLHttpRequest.prototype.send = function (body) {
  pending.push(new Promise((resolve) => this.addEventListener("loadend", resolve)));
  realSend.call(this, body);
};

function parse(url) {
  return URL.parse(url, location.href);
}

/** A URL as a server would decode it: the segments of its path, and then its parameters. */
function parts(text, body = "") {
  const url = parse(text);
  if (url?.href === "about:invalid") return "invalid";
  if (url?.origin !== location.origin || url.hash) return text;
  const segments = url.pathname.split("/").slice(1).map(decodeURIComponent);
  return [...segments, ...url.searchParams, ...new URLSearchParams(body)];
}

function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
}

/** Clicks in each section, and evaluates its entry of `reads` there. */
window.probe = async (reads) => {
  const cases = [];
  for (const [index, section] of document.querySelectorAll("body > section").entries()) {
    const elements = [...section.querySelectorAll("*")];
    const shape = elements.map((element) => [element.localName, ...element.getAttributeNames()].join(" "));
    const before = marks;
    question = null;
    for (const element of elements) element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await nextTask();
    const hasSent = (await Promise.allSettled(pending.splice(0))).length > 0;
    const requests = hasSent ? await (await realFetch("/test/log")).json() : [];
    const sent = requests.map(({ url, body }) => parts(location.origin + url, body));
    const scope = { it: elements[0], got: received.get(section), question, requests, sent };
    let read;
    try {
      read = new Function(...Object.keys(scope), `return ${reads[index]}`)(...Object.values(scope));
    } catch (error) {
      read = { error: error.message };
    }
    cases.push({ shape, read: read ?? null, marks: marks - before });
  }
  // A `javascript:` URL and an image's `onerror` run a little later.
  await new Promise((resolve) => setTimeout(resolve, 100));
  return { cases, marks };
};
