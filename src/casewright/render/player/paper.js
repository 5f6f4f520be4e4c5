// A document, such as a letter or a ledger, from the parts of source/model/documents.py.

const broken = (lines = []) => lines.map((line, index) => [index > 0 && h("br"), line.map(styled)]);
const paperParts = (parts = []) => parts.map((part) => PAPER_PARTS[part.is](part));

const PAPER_PARTS = {
  Headline: ({ level, lines }) => h(level === 1 ? "h3" : "h4", {}, broken(lines)),
  Paragraph: ({ lines, keeps_spaces: keepsSpaces }) => h(keepsSpaces ? "p.spaced" : "p", {}, broken(lines)),
  Quotation: ({ parts }) => h("blockquote", {}, paperParts(parts)),
  Divider: () => h("hr"),

  Listing({ entries }) {
    const entry = ({ marker, parts }) => h("li", {}, h("span", {}, marker ?? "•"), h("div", {}, paperParts(parts)));
    return h("ul", {}, entries.map(entry));
  },

  Tabulation({ alignments, header, rows = [] }) {
    const cell = (tag, line, at) => h(tag, { style: `text-align: ${alignments[at]}` }, line.map(styled));
    const row = (tag, lines) => h("tr", {}, lines.map((line, at) => cell(tag, line, at)));
    return h("div.wide", {}, h("table", {}, header && row("th", header), rows.map((lines) => row("td", lines))));
  },
};

function paper({ style, parts, is_handout: isHandout }) {
  const sheet = h(`div.paper.${style}`, {}, paperParts(parts));
  return isHandout ? h("details.handout", { open: true }, h("summary", {}, say("handout_label")), sheet) : sheet;
}
