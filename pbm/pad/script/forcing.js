// Forced marches: units that start together try for more than their movement.

import { button, choices, html, menu } from "./dom.js";
import { say } from "./given.js";
import { writePhrase } from "./phrases.js";
import { Walker } from "./reach.js";
import { hasLine } from "./zones.js";

/** It goes by its slowest unit's way, wherever the others can follow. */
export class Party extends Walker {
  constructor(column, ids) {
    const { movers, forcing, scale } = column.march;
    const [slowest] = [...ids].sort((a, b) => movers[a].allowance - movers[b].allowance);
    super(column, slowest, forcing.most * scale);
    this.ids = ids;
    this.party = ids.map((id) => column.crowd.unit(id));
  }

  #walks(path, extra) {
    const { column } = this;
    return this.ids.map((id) => new Walker(column, id, extra * column.march.scale).along(path));
  }

  /** The points that a path needs beyond their own, or -1 if it is too far. */
  extra(path) {
    const tries = Array.from({ length: this.column.march.forcing.most + 1 }, (_, extra) => extra);
    return tries.findIndex((extra) => this.#walks(path, extra).every(({ fault }) => !fault));
  }

  /** Their own hex, and those of a path that all reach with an ordinary move. */
  halts(path) {
    const length = Math.min(...this.#walks(path, 0).map((walk) => walk.path.length));
    const roomy = (hex) => !this.column.crowd.noRoom(this.unit, hex, this.party);
    return [this.origin, ...path.slice(0, length)].filter(roomy);
  }
}

function phraseFor({ phrases, supply, halt_at }, how, terms) {
  const parts = [phrases[how][0], terms.supply && supply, terms.halt, terms.at && halt_at];
  return parts.filter(Boolean).join(" ");
}

export function readForced(forcing, reader, text) {
  const halts = forcing.halts.flatMap(({ line }) => [{ halt: line }, { halt: line, at: true }]);
  const every = [{}, ...halts].flatMap((terms) => [terms, { ...terms, supply: true }]);
  for (const how of Object.keys(forcing.phrases)) {
    for (const terms of every) {
      const slots = reader.read([phraseFor(forcing, how, terms)], text);
      if (!slots) continue;
      const forced = { supply: slots.unit, halt: terms.halt, at: slots.target };
      const hexes = [slots.hexes ?? [], slots.hex ?? []].flat();
      return { how, unit: slots.units[0], units: slots.units, hexes, forced };
    }
  }
}

export function writeForced(forcing, { how, units, hexes, forced }) {
  const route = how === "via" ? { hexes: hexes.slice(0, -1) } : { hexes };
  const slots = { ...route, hex: hexes.at(-1), units, unit: forced.supply, target: forced.at };
  return writePhrase(phraseFor(forcing, how, forced), slots);
}

export function cannotForce({ march, crowd }, id, leader) {
  if (!(march.movers[id].forces && crowd.at.has(id))) return say("cannot-force", { unit: id });
  const together = crowd.at.get(id) === crowd.at.get(leader);
  return together ? "" : say("not-together", { unit: id, other: leader });
}

/** The walk also has the `extra` that it needs, and its choice of `depots` and of `halts`. */
export function forceMarch(column, { units, how, hexes, forced }) {
  const { depots, range } = column.march.forcing;
  const cause = units.map((id) => cannotForce(column, id, units[0])).find(Boolean);
  if (cause) return { path: [], spent: 0, fault: cause };
  const party = new Party(column, units);
  const walk = party.follow(how, hexes);
  const terms = {
    extra: party.extra(walk.path),
    halts: party.halts(walk.path),
    depots: depots.filter((id) => !units.includes(id) && hasLine(column.crowd, id, range, units)),
  };
  const { supply, at } = terms.extra > 0 ? forced : {};
  const fault = [
    walk.fault,
    terms.extra < 0 && say("out-of-reach", { unit: units.join(" "), hex: hexes.at(-1) }),
    supply && !terms.depots.includes(supply) && say("no-line", { unit: supply }),
    at && !terms.halts.includes(at) && say("no-halt", { hex: at }),
  ].find(Boolean);
  if (terms.depots.includes(supply)) column.crowd.remove(supply);
  for (const id of walk.path.length ? units : []) {
    column.go(id, walk.path);
    if (terms.extra) column.marks.gambles.add(id);
  }
  return { ...walk, ...terms, fault };
}

/** The chances of a march that is on the sheet, and switches that `amend` its terms. */
export function forcedTerms(forcing, { forced, walk }, amend) {
  if (!(walk.extra > 0)) return !walk.fault && html("p", {}, say("not-forced"));
  const chances = forcing.chances[walk.extra - 1][forced.supply ? "supplied" : (forced.halt ?? "")];
  const feed = (unit) => {
    const fed = forced.supply === unit;
    return button(say("use-up", { unit }), () => amend(fed ? {} : { supply: unit }), fed);
  };
  const halt = ({ label, line }) =>
    button(label, () => amend(forced.halt === line ? {} : { halt: line }), forced.halt === line);
  const places = walk.halts.map((label) => ({ label }));
  return [
    html("p", { id: "chances" }, chances),
    choices(walk.depots.map(feed), forcing.halts.map(halt)),
    forced.halt && menu(say("halt-at"), places, ({ label }) => amend({ ...forced, at: label })),
  ];
}
