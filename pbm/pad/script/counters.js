// Counters, for a hex side of 30. A unit alone is a square. In a stack each is a bar.

import { svg } from "./dom.js";

const AMBER = "#ffc93c";
const DARK = "#1d1a14";
const TAB_HEIGHT = 11;
const PILE_HEIGHT = 51;

function lettering(text, x, y, size, more = {}) {
  return svg("text", { x, y, "font-size": size, ...more }, text);
}

function badges({ letters }, x, y, dx) {
  return [...letters].map((letter, n) => [
    svg("rect", { x: x + n * dx - 4, y: y - 4.5, width: 8, height: 9, fill: AMBER }),
    lettering(letter, x + n * dx, y + 3, 8.5, { fill: DARK }),
  ]);
}

function symbol(unit, transform, width) {
  const stroke = { stroke: unit.ink, "stroke-width": width };
  return svg("path", { d: unit.symbol, transform, fill: "none", ...stroke });
}

function blank(unit, width, height) {
  return svg("rect", { class: "face", x: -width / 2, width, height, rx: 2, fill: unit.face });
}

function tab(unit) {
  return [blank(unit, 43, TAB_HEIGHT), lettering(unit.id, 0, 8.6, 9)];
}

function square(unit) {
  return [
    blank(unit, 40, 40),
    lettering(unit.id, 0, 11.5, 12),
    symbol(unit, "translate(0 20.3)scale(.92)", 1.2),
    lettering(unit.values, 0, 37.6, 12),
    badges(unit, 15, 20.3, -30),
  ];
}

function bar(unit) {
  return [
    blank(unit, 43, 20),
    lettering(unit.id, -19.5, 9, 9.5, { "text-anchor": "start" }),
    symbol(unit, "translate(-13.3 14.6)scale(.58)", 1.6),
    lettering(unit.values, 7, 18.2, 9.5),
    badges(unit, 17, 5.2, -8),
  ];
}

/** The units of one hex, about the origin. */
export function pile(units, chosen) {
  const [tabs, bodies] = [false, true].map((big) => units.filter((u) => Boolean(u.size) === big));
  const [shape, tall] = bodies.length === 1 ? [square, 40] : [bar, 20];
  const height = TAB_HEIGHT * tabs.length + tall * bodies.length;
  const counter = (unit, top, parts) => {
    const state = chosen.includes(unit.id) ? "counter chosen" : "counter";
    const transform = `translate(0 ${top - height / 2})`;
    return svg("g", { class: state, "data-unit": unit.id, fill: unit.ink, transform }, parts);
  };
  return svg(
    "g",
    { transform: `scale(${Math.min(1, PILE_HEIGHT / height)})` },
    tabs.map((unit, n) => counter(unit, TAB_HEIGHT * n, tab(unit))),
    bodies.map((unit, n) => counter(unit, TAB_HEIGHT * tabs.length + tall * n, shape(unit))),
  );
}
