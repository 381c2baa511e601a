// Shows a seat's feed, and sends back which button was tapped. It knows no game and no language.
// Text goes in through textContent only, so a name can never become markup.
"use strict";

const HEARTBEAT_MS = 4000;
const RETRY_MS = [250, 1000, 2000, 4000];
// A tap this soon after a new question was aimed at whatever was there before.
const SETTLE_MS = 250;

const $ = (id) => document.getElementById(id);
const pictures = new Map();
let socket = null;
let words = {};
let feed = null;
let opened = null; // The card whose details and buttons are shown.
let confirming = null; // The option whose warning is shown.
let settling = false;
let heard = true;
let failures = 0;
let ended = false;
let retryTimer, settleTimer;

// A browser that blocks site data throws on localStorage. The tab's history also outlives a reload.
function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return history.state?.[key];
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    history.replaceState({ ...history.state, [key]: value }, "");
  }
  return value;
}

const device =
  recall("device") || remember("device", crypto.getRandomValues(new Uint32Array(5)).join("-"));

function connect() {
  disconnect();
  ended = false;
  heard = true;
  socket = new WebSocket(`ws://${location.host}/seat`);
  socket.onopen = () => {
    const languages = [recall("language"), ...navigator.languages].filter(Boolean).slice(0, 12);
    send({ type: "hello", token: location.hash.slice(1, 65), device, languages });
  };
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    heard = true;
    handlers[message.type](message);
  };
  socket.onclose = lost;
}

function disconnect() {
  clearTimeout(retryTimer);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
}

function lost() {
  disconnect();
  setOffline(true);
  retryTimer = setTimeout(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function setOffline(offline) {
  document.body.classList.toggle("offline", offline);
  $("offline").textContent = offline ? (words.offline ?? "…") : "";
}

const handlers = {
  ping() {},

  welcome(message) {
    words = message.words;
    document.documentElement.lang = message.language;
    $("log-title").textContent = words.log;
    const choices = Object.entries(message.languages);
    $("language").replaceChildren(...choices.map(([tag, name]) => new Option(name, tag)));
    $("language").value = message.language;
    $("language").setAttribute("aria-label", words.language);
    $("language").hidden = choices.length < 2;
  },

  picture({ title, url }) {
    pictures.set(title, url);
    for (const image of document.images) if (image.dataset.title === title) image.src = url;
  },

  feed(message) {
    const fresh = message.question !== feed?.question;
    if (fresh || message.asked !== feed.asked) opened = confirming = null;
    if (fresh) scrollTo({ top: 0, behavior: "instant" });
    if (fresh && message.asked) {
      settling = true;
      clearTimeout(settleTimer);
      settleTimer = setTimeout(settle, SETTLE_MS);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
    }
    feed = message;
    failures = 0;
    setOffline(false);
    draw();
  },

  goodbye({ text, retry }) {
    disconnect();
    ended = true;
    feed = { ...feed, asked: false, prompt: text, advice: "", groups: [], buttons: [], log: [] };
    setOffline(false);
    draw();
    if (retry) $("buttons").append(button(words.retry, connect));
  },
};

function settle() {
  settling = false;
  for (const each of document.querySelectorAll("button")) each.disabled = false;
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children); // A string is added as a text node.
  return node;
}

function button(label, press, className = "") {
  const node = element("button", className, label);
  node.onclick = press;
  return node;
}

// A button that `asks` shows its warning first.
function optionButton({ option, label, minor }, asks = false) {
  const tap = { type: "tap", question: feed.question, option };
  const node = asks ? button(label, () => askAbout(option), "asks") : button(label, () => send(tap));
  node.classList.toggle("minor", minor);
  node.dataset.option = option;
  node.disabled = settling;
  return node;
}

const note = ({ text, tone }) => element("p", tone, text);

function drawCard(card, key) {
  const image = element("img", "");
  image.alt = "";
  image.dataset.title = card.title;
  if (pictures.has(card.title)) image.src = pictures.get(card.title);
  const title = element("h3", "", card.title, element("span", "tag", card.tag));
  const face = element("summary", "", image, element("div", "", title, ...card.text.map(note)));
  const warnings = new Set(card.buttons.map((each) => each.warning).filter(Boolean));
  const more = [...card.details, ...[...warnings].map((text) => ({ text, tone: "warning" }))];
  const uses = element("div", "uses", ...card.buttons.map((each) => optionButton(each)));
  const node = element("details", "card", face, element("div", "more", ...more.map(note), uses));
  node.style.setProperty("--card", card.colour);
  node.classList.toggle("usable", card.buttons.length > 0);
  node.classList.toggle("dimmed", card.dimmed);
  node.classList.toggle("chosen", card.chosen);
  node.open = key === opened;
  face.onclick = (event) => {
    event.preventDefault();
    opened = node.open ? null : key;
    for (const other of document.querySelectorAll("details")) other.open = false;
    node.open = key === opened;
    node.scrollIntoView({ block: "nearest" });
  };
  return node;
}

function askAbout(option) {
  confirming = option;
  drawButtons();
}

function drawButtons() {
  const risky = feed.buttons.find((each) => each.option === confirming);
  if (risky) {
    const cancel = button(words.cancel, () => askAbout(null));
    const warning = note({ text: risky.warning, tone: "warning" });
    $("buttons").replaceChildren(warning, cancel, optionButton(risky));
  } else {
    $("buttons").replaceChildren(...feed.buttons.map((each) => optionButton(each, each.warning)));
  }
}

function draw() {
  for (const [name, colour] of Object.entries(feed.colours ?? {})) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  document.body.classList.toggle("asked", feed.asked);
  document.body.dataset.question = feed.question;
  for (const id of ["name", "game", "prompt", "advice"]) $(id).textContent = feed[id];
  const groups = feed.groups.map(({ title, cards }) => {
    const drawn = cards.map((card, index) => drawCard(card, `${title} ${index} ${card.title}`));
    return element("section", "", element("h2", "", title), ...drawn);
  });
  $("groups").replaceChildren(...groups);
  $("log").replaceChildren(...feed.log.map((line) => element("li", "", line)));
  $("history").hidden = !feed.log.length;
  drawButtons();
}

$("language").onchange = (event) => {
  remember("language", event.target.value);
  connect();
};

// After sleep, a dead socket can still look open.
const wake = () => document.hidden || ended || connect();
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("hashchange", () => location.reload());

setInterval(() => {
  if (!socket || document.hidden) return;
  if (!heard) return lost();
  heard = false;
  send({ type: "ping" });
}, HEARTBEAT_MS);

connect();
