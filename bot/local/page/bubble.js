// Draws one message. Text only ever goes in as text nodes, never as HTML.

const TAPPABLE = /(https:\/\/t\.me\/local-preview\?start=[\w-]+|(?<![\w/])\/[a-z]+\b(?! \d))/;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const textOf = (bubble) => bubble.runs.map(([text]) => text).join("");

export function drawBubble(bubble, { original, words, language, on }) {
  const body = element("div", { className: "bubble" });
  const file = `files/${bubble.chat}/${bubble.id}?version=${bubble.photo}`;
  if (original) body.append(element("div", { className: "quoted" }, textOf(original)));
  if (bubble.photo) {
    const picture = element("img", { src: file, alt: words.chart });
    body.append(element("button", { className: "photo", onclick: () => on.zoom(file) }, picture));
  }
  if (bubble.document) body.append(element("a", { className: "document", href: file, download: bubble.document }, bubble.document));

  for (const [text, tags] of bubble.runs) {
    const quoted = tags[0] === "blockquote";
    if (quoted && body.lastChild?.nodeName !== "BLOCKQUOTE") body.append(element("blockquote"));
    const pieces = bubble.from_bot ? tappable(text, on) : [text];
    const styled = tags.slice(quoted ? 1 : 0).reduceRight((inner, tag) => [element(tag, {}, ...inner)], pieces);
    (quoted ? body.lastChild : body).append(...styled);
  }

  const time = new Date(bubble.at * 1000).toLocaleTimeString(language, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  body.append(element("span", { className: "meta" }, [bubble.reaction, bubble.edited && words.edited, time].filter(Boolean).join(" ")));

  const message = element("div", { className: `message ${bubble.from_bot ? "theirs" : "mine"}` }, body);
  message.classList.toggle("chart", Boolean(bubble.photo));
  for (const row of bubble.buttons) {
    const keys = row.map((key) => element("button", { onclick: () => on.press(bubble, key.callback_data) }, key.text));
    message.append(element("div", { className: "keys" }, ...keys));
  }
  if (!bubble.from_bot && !textOf(bubble).startsWith("/")) {
    const tool = (sign, name) => element("button", { title: words[name], ariaLabel: words[name], onclick: () => on[name](bubble) }, sign);
    message.append(element("div", { className: "tools" }, tool("↩\ufe0e", "reply"), tool("✎", "edit")));
  }
  return message;
}

function tappable(text, on) {
  return text.split(TAPPABLE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const onclick = (event) => {
      event.preventDefault();
      if (piece.startsWith("/")) on.command(piece);
      else on.startLink(piece.split("start=")[1]);
    };
    return element("a", { href: "#", onclick }, piece);
  });
}
