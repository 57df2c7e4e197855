/** The report's style sheet. It uses the reader's own fonts, so the page needs nothing from outside. */
export const STYLE = `
:root { --ink: #1c2430; --muted: #5b6675; --line: #e1e5eb; --wash: #f4f6f9; --navy: #17283f; }
* { box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
body { margin: 0; background: var(--wash); color: var(--ink); overflow-wrap: break-word;
  font: 16px/1.55 -apple-system, 'Segoe UI', Helvetica, Arial, 'Liberation Sans', sans-serif; }
main { max-width: 960px; margin: 32px auto; background: #fff; box-shadow: 0 1px 4px #17283f22; }
header, section, footer { padding: 40px 48px; }
header { background: var(--navy); color: #fff; }
h1, h2 { font-family: Georgia, 'Liberation Serif', serif; font-weight: 400; line-height: 1.15; }
h1 { margin: 14px 0; font-size: 42px; }
h2 { margin: 0 0 10px; font-size: 28px; }
h3 { margin: 28px 0 6px; font-size: 16px; }
p, ul { max-width: 50em; margin: 0 0 16px; }
ul { padding-left: 20px; }
li { margin: 4px 0; }
section + section, footer { border-top: 1px solid var(--line); }
footer { padding-block: 20px; color: var(--muted); font-size: 13px; }
.eyebrow { margin: 0; color: #a9bad1; font-size: 14px; }
.lead { color: #dbe4f0; font-size: 19px; }
.intro { color: var(--muted); }
.notice { max-width: none; padding: 12px 16px; border-left: 4px solid #d99a1c; background: #fdf5e3; }
.facts { display: flex; flex-wrap: wrap; gap: 16px 44px; margin: 28px 0 0; padding-top: 20px; border-top: 1px solid #ffffff2e; }
.facts dt { color: #a9bad1; font-size: 13px; }
.facts dd { margin: 0; font-size: 22px; font-weight: 600; }
.small { color: var(--muted); font-size: 13px; font-weight: 400; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr)); gap: 14px; margin: 20px 0; }
.card { min-width: 0; padding: 14px 16px; border: 1px solid var(--line); border-top-width: 4px; border-radius: 6px; font-size: 14px; }
.card h3 { margin: 0; line-height: 1.3; }
.card p { margin: 8px 0 0; }
.card p.small { margin-top: 3px; }
.card table { margin: 8px 0 2px; font-size: 13px; }
.card th, .card td { padding: 3px 0 3px 12px; border-bottom-color: var(--line); }
.card th:first-child, .card td:first-child { width: 100%; padding-left: 0; overflow-wrap: anywhere; }
blockquote { margin: 8px 0 0; padding-left: 10px; border-left: 2px solid var(--line); color: var(--muted); }
.keyword { display: inline-block; margin-bottom: 3px; padding: 1px 7px; border-radius: 4px; background: var(--wash); }
.arrow { margin-right: 6px; color: var(--muted); font-size: 10px; }
.arrow.high { color: #c2452a; }
.arrow.low { color: #2166ac; }
.chart { width: 22%; vertical-align: middle; }
.bar { display: block; min-width: 2px; height: 12px; border-radius: 2px; }
.swatch { display: inline-block; width: 10px; height: 10px; margin-right: 8px; border-radius: 50%; }
.badge { padding: 2px 9px; border-radius: 10px; font-size: 12px; font-weight: 600; white-space: nowrap; }
.good { background: #dff3e8; color: #14603c; }
.fair { background: #fdf0d0; color: #7a5200; }
.poor { background: #fde3e6; color: #9c1f36; }
.figures { display: flex; flex-wrap: wrap; gap: 24px 0; margin: 24px -12px 0; }
figure { width: 100%; margin: 0; }
figure.half { width: 50%; }
/* Plots are laid out for Helvetica, so a wider font that stands in for it is scaled to its widths. */
figure svg { display: block; max-width: 100%; height: auto; font-size-adjust: ch-width 0.556; }
.narrow { display: none; }
.scrolls { overflow-x: auto; }
table { width: 100%; margin: 8px 0 16px; border-collapse: collapse; font-size: 14px; }
th, td { padding: 7px 16px 7px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { border-bottom-color: var(--ink); color: var(--muted); font-size: 13px; font-weight: 600; vertical-align: bottom; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 0 40px; margin-top: 12px; }
.number + :not(.number) { padding-left: 24px; }
.number { white-space: nowrap; text-align: right; font-variant-numeric: tabular-nums; }
pre { margin: 16px 0; padding: 14px 16px; border-radius: 6px; background: var(--wash); white-space: pre-wrap;
  font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace; }
@media screen and (max-width: 760px) {
  main { margin: 0; }
  header, section, footer { padding-inline: 18px; }
  h1 { font-size: 30px; }
  h2 { font-size: 24px; }
  .lead { font-size: 17px; }
  .facts { gap: 12px 24px; }
  figure.half { width: 100%; }
  .wide, .chart, .extra { display: none; }
  .narrow { display: block; }
  table { font-size: 13px; }
  th, td { padding-right: 8px; }
  .number + :not(.number) { padding-left: 10px; }
}
@page { margin: 14mm; }
@media print {
  body { background: none; font-size: 13px; }
  main { margin: 0; box-shadow: none; }
  header { padding: 0 0 16px; border-bottom: 3px solid var(--navy); background: none; color: inherit; }
  .eyebrow, .lead, .facts dt { color: var(--muted); }
  .facts { margin: 0; padding: 0; }
  section, footer { padding: 20px 0; }
  table, .card { font-size: 12px; }
  .cards { grid-template-columns: repeat(auto-fit, minmax(280px, 1fr)); }
  .figures { margin-inline: 0; }
  .scrolls { overflow: visible; }
  figure svg { max-height: 158mm; }
  figure, .card, tr, pre { break-inside: avoid; }
  h2, h3, .intro { break-after: avoid; }
}`;
