import { drawBubble, element, textOf } from "./bubble.js";

const TEXT_LIMIT = 4096;
const $ = (selector) => document.querySelector(selector);
const input = $("textarea");
const chats = { me: new Map(), sample: new Map(), caregiver: new Map() }; // id -> bubble
const drafts = {}; // so that a line for one's own diary is never sent to another chat
const drawn = new Map(); // id -> element, for the open chat
let open = "me";
let context = null; // { kind: "editing" | "replying", bubble }
let words = {}, commands = {}, language = "en", largest = 0;
let socket, toastTimer;

const on = {
  press: (bubble, data) => send({ do: "press", message: bubble.id, text: data }),
  command: (text) => write(text),
  edit: (bubble) => setContext({ kind: "editing", bubble }),
  reply: (bubble) => setContext({ kind: "replying", bubble }),
  startLink(payload) {
    // The link is for the other side.
    openChat(open === "caregiver" ? "me" : "caregiver");
    write(`/start ${payload}`);
  },
  zoom(file) {
    $("#zoom img").src = file;
    $("#zoom").showModal();
  },
};

function connect() {
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket?language=${navigator.language}`);
  socket.onopen = () => send({ do: "open" });
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    showStatus();
    setTimeout(connect, 1500);
  };
}

function send(action) {
  if (socket.readyState !== WebSocket.OPEN) {
    toast(words.offline);
    return false;
  }
  socket.send(JSON.stringify({ chat: open, ...action }));
  return true;
}

function write(text, message) {
  $("#scroller").scrollTop = 0;
  return send({ do: "write", text, message });
}

async function upload(file) {
  if (!file) return;
  if (file.size > largest) return toast(words["too-large"]);
  $("#scroller").scrollTop = 0;
  const address = `files/${open}?${new URLSearchParams({ name: file.name, language })}`;
  const response = await fetch(address, { method: "POST", body: file }).catch(() => null);
  if (!response?.ok) toast(words.offline);
}

function receive(event) {
  if (event.reset) Object.values(chats).forEach((chat) => chat.clear());
  if (event.words) ({ words, commands, language, largest } = event);
  for (const bubble of event.bubbles ?? []) {
    const fresh = !event.reset && !chats[bubble.chat].has(bubble.id);
    chats[bubble.chat].set(bubble.id, bubble);
    if (bubble.chat !== open) {
      if (fresh) $(`[data-chat=${bubble.chat}]`).classList.add("unread");
    } else if (!event.reset) {
      draw(bubble, fresh);
      if (fresh && bubble.wants_reply && context?.kind !== "editing") on.reply(bubble);
      else if (fresh && bubble.from_bot && context?.bubble.wants_reply && !input.value) setContext(null);
    }
  }
  if (event.words) drawAll();
  if (event.toast) toast(event.toast);
}

function draw(bubble, fresh) {
  const message = drawBubble(bubble, { original: chats[open].get(bubble.reply_to), words, language, on });
  message.classList.toggle("fresh", fresh);
  message.dataset.day = new Date(bubble.at * 1000).toLocaleDateString(language, { weekday: "short", day: "numeric", month: "long" });
  if (drawn.has(bubble.id)) drawn.get(bubble.id).replaceWith(message);
  else {
    if ($("#log").lastChild?.dataset.day !== message.dataset.day) $("#log").append(element("div", { className: "day" }, message.dataset.day));
    $("#log").append(message);
  }
  drawn.set(bubble.id, message);
  if (fresh && message.offsetHeight > $("#scroller").clientHeight) message.scrollIntoView(); // read from its start
}

function drawAll() {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = words[each.dataset.word];
  for (const each of document.querySelectorAll("[data-label]")) each.ariaLabel = words[each.dataset.label];
  for (const tab of document.querySelectorAll("[data-chat]")) tab.ariaSelected = tab.dataset.chat === open;
  input.placeholder = words.placeholder;
  $("#note").textContent = words[`${open}-note`] ?? "";
  $("#note").hidden = open === "me";
  $("#log").dataset.empty = words[`${open}-empty`] ?? "";
  $("#log").replaceChildren();
  drawn.clear();
  for (const bubble of chats[open].values()) draw(bubble, false);
  showStatus();
}

function openChat(name) {
  setContext(null);
  drafts[open] = input.value;
  open = name;
  setInput(drafts[name] ?? "");
  $(`[data-chat=${name}]`).classList.remove("unread");
  drawAll();
  $("#scroller").scrollTop = 0;
  send({ do: "open" });
}

function showStatus() {
  const online = socket.readyState === WebSocket.OPEN;
  document.body.classList.toggle("offline", !online);
  $("#status").textContent = online ? words.status : words.offline;
}

function setContext(next) {
  if (context?.kind === "editing") setInput(context.draft);
  context = next;
  $("#context").hidden = !next;
  if (!next) return;
  $("#context b").textContent = words[next.kind];
  $("#context span").textContent = textOf(next.bubble);
  if (next.kind === "editing") {
    next.draft = input.value;
    setInput(textOf(next.bubble));
  }
  input.focus();
}

function setInput(text) {
  input.value = text;
  typed();
}

function typed() {
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight}px`;
  $("#send").disabled = !input.value.trim();
  showMenu(/^\/[a-z]*$/.test(input.value) ? input.value.slice(1) : null);
}

// `start` filters the commands, and null closes the menu.
function showMenu(start) {
  const matching = start === null ? [] : Object.entries(commands).filter(([name]) => name.startsWith(start));
  const choose = (name) => {
    if (write(`/${name}`) && input.value.startsWith("/")) input.value = "";
    typed();
  };
  $("#menu").replaceChildren(
    ...matching.map(([name, meaning]) => element("button", { onclick: () => choose(name) }, element("b", {}, `/${name}`), meaning)),
  );
  $("#menu").hidden = !matching.length;
  $("#commands").ariaExpanded = matching.length > 0;
}

function toast(text) {
  Object.assign($("#toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").hidden = true), 2500);
}

$("form").onsubmit = (event) => {
  event.preventDefault();
  const text = input.value.trim();
  if (!text) return;
  if (text.length > TEXT_LIMIT) return toast(words["too-long"]);
  const message = context?.bubble.id;
  if (!(context?.kind === "editing" ? send({ do: "edit", text, message }) : write(text, message))) return;
  setInput("");
  setContext(null);
};
input.oninput = typed;
input.onkeydown = (event) => {
  // Enter also picks a candidate in a Chinese input method. Safari reports that only as key code 229.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    $("form").requestSubmit();
  } else if (event.key === "Escape") {
    setContext(null);
    showMenu(null);
  }
};
$("#attach").onclick = () => $("#file").click();
$("#file").onchange = ({ target }) => upload(target.files[0]).then(() => (target.value = ""));
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  upload(event.dataTransfer.files[0]);
};
$("#commands").onclick = () => showMenu($("#menu").hidden ? "" : null);
$("#scroller").onclick = () => showMenu(null);
$("#context button").onclick = () => setContext(null);
$("#zoom").onclick = () => $("#zoom").close();
for (const tab of document.querySelectorAll("[data-chat]")) tab.onclick = () => openChat(tab.dataset.chat);
connect();
