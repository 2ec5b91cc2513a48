import { ACCENT, INK, LINE, MUTED } from "./palette";
import { cutToWidth } from "./text-width";

const FONT = "Arial, sans-serif";

// A fixed layout lets a browser place each row of a table as it arrives.
const STYLE = `
@page landscape { size: A4 landscape }
body { font: 10pt/1.4 ${FONT}; color: #${INK}; margin: 0; print-color-adjust: exact }
section + section { break-before: page }
section.landscape { page: landscape }
h1 { font-size: 22pt; line-height: 1.2; margin: 0 0 0.3em }
h2 { font-size: 15pt; color: #${ACCENT}; margin: 1em 0 0.3em }
h3 { font-size: 11pt; margin: 1em 0 0.3em }
h2, h3, figcaption { break-after: avoid }
section > :first-child { margin-top: 0 }
p { margin: 0.5em 0 }
.lead { font-size: 12pt }
.subtitle { font-size: 12pt; color: #${MUTED}; margin-bottom: 1.2em }
.note, small, .hint { font-size: 8.5pt; color: #${MUTED} }
table { width: 100%; table-layout: fixed; border-collapse: collapse; margin: 0.5em 0; font-size: 9pt }
tr, img, .charts { break-inside: avoid }
th, td { padding: 0.35em 0.5em; border-bottom: 1px solid #${LINE}; text-align: left; vertical-align: top }
th { vertical-align: bottom; border-bottom-color: #${MUTED} }
h1, h2, h3, p, th, td { white-space: pre-wrap; overflow-wrap: anywhere }
.number { text-align: right; font-variant-numeric: tabular-nums }
.charts { display: flex; gap: 1.5em; margin: 1em 0 0.5em }
figure { flex: 1; min-width: 0; margin: 0 }
figcaption { font-weight: 600; margin-bottom: 0.3em }
svg { display: block; width: 100%; overflow: visible }
img { display: block; max-width: 100%; max-height: 90mm; margin-top: 0.3em; object-fit: contain; object-position: left }
.legend { font-size: 8.5pt; margin-top: 0.5em; text-align: center }
.legend span { display: inline-block; margin-right: 1.2em }
.legend span::before { content: ""; display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.4em; background: var(--key) }
.heat table { font-size: 8pt }
.heat th { font-weight: 500; padding-inline: 0.15em }
.heat td { vertical-align: middle; height: 1.9em; border: 1px solid #fff }
.heat :is(th, td):not(:first-child) { text-align: center; padding-inline: 0.1em }
@media screen {
  main { margin: 1.5rem auto; padding: 0 1rem }
  section, .hint { max-width: 50rem; margin: 0 auto 2.5rem }
  section.landscape, main:has(.landscape) .hint { max-width: 68rem }
}
@media print { .hint { display: none } }`;

function cssString(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N}]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`;
}

/** A page that fills its own margins keeps the browser from printing the address, which holds a query, in them. */
export function htmlStyle(footer: string): string {
  const type = `font: 8pt ${FONT}; color: #${MUTED}`;
  return `@page { size: A4; margin: 14mm 14mm 16mm;
  @top-left { content: "" }
  @bottom-left { content: ${cssString(cutToWidth(footer, 56))}; ${type} }
  @bottom-right { content: counter(page) " / " counter(pages); ${type} } }${STYLE}`;
}
