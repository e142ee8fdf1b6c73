// A battle's odds and chances, by the strengths, tests and tables of a turn file.

/** `test` is described in pbm/pad/shapes.py. */
function holds([word, ...rest], battle, unit) {
  const group = (name) => {
    if (name === "approaches") return battle.pairs.filter((pair) => pair.hex === unit.hex);
    if (name !== "enemies") return battle[name];
    return unit.tags.includes("attacking") ? battle.defenders : battle.attackers;
  };
  const tagged = (each) => each.tags.includes(rest.at(-1));
  const part = (test) => holds(test, battle, unit);
  return {
    and: () => rest.every(part),
    or: () => rest.some(part),
    not: () => !part(rest[0]),
    is: () => tagged(unit),
    any: () => group(rest[0]).some(tagged),
    all: () => group(rest[0]).every(tagged),
    variant: () => battle.variants.includes(rest[0]),
  }[word]();
}

function weighed(attack, battle, unit) {
  const factors = attack.factors.filter((factor) => holds(factor.when, battle, unit));
  const multiply = (strength, { times, over }) =>
    strength && Math.max(1, Math.ceil((strength * times) / over));
  const strength = factors.reduce(multiply, unit.strength);
  const changes = factors.some((factor) => multiply(unit.strength, factor) !== unit.strength);
  const notes = changes ? factors.map((factor) => factor.note) : [];
  return { id: unit.id, strength, notes };
}

function atLeast([a, d], [attack, defence]) {
  return a * defence >= attack * d;
}

/** Rounded for the defender, and then raised. */
function raised([a, d], levels) {
  const level = levels + (a >= d ? Math.floor(a / d) - 1 : 1 - Math.ceil(d / a));
  return level < 0 ? [1, 1 - level] : [1 + level, 1];
}

function mustered({ attack, crowd }, { units, hexes, defenders }) {
  const fighter = (id, ...more) => {
    const { strength, tags } = attack.fighters[id];
    return { id, strength, hex: crowd.at.get(id), tags: [...tags, ...more] };
  };
  const origins = units.map((id) => crowd.at.get(id));
  return {
    attackers: units.map((id, n) =>
      fighter(id, "attacking", ...(attack.places?.[origins[n]] ?? [])),
    ),
    defenders: defenders.map((id) => fighter(id)),
    pairs: origins.flatMap((at) => hexes.map((hex) => ({ hex, tags: attack.fronts[at][hex] }))),
  };
}

function fought(attack, armies, variants) {
  const battle = { ...armies, variants: variants.map((each) => each.name) };
  const [attackers, defenders] = [battle.attackers, battle.defenders].map((side) =>
    side.map((unit) => weighed(attack, battle, unit)),
  );
  const [force, resistance] = [attackers, defenders].map((side) =>
    side.reduce((sum, unit) => sum + unit.strength, 0),
  );
  const shifts = (attack.shifts ?? []).filter(({ when }) => holds(when, battle));
  const levels = shifts.reduce((sum, shift) => sum + shift.levels, 0);
  const earned = levels ? raised([force, resistance], levels) : [force, resistance];
  const binding = shifts.filter(({ ceiling }) => !(ceiling && atLeast(ceiling, earned)));
  const limits = [earned, ...binding.map((shift) => shift.ceiling).filter(Boolean)];
  const reached = (column) => limits.every((limit) => atLeast(limit, column));
  const index = Math.max(0, attack.columns.findLastIndex(reached));
  const effects = attack.effects.map((list) => list.findIndex(({ when }) => holds(when, battle)));
  return {
    attackers,
    defenders,
    force,
    resistance,
    earned,
    column: attack.names?.[index] ?? attack.columns[index].join(":"),
    overwhelms: index === attack.columns.length - 1,
    effects: [
      ...effects.flatMap((found, list) => attack.effects[list][found]?.note ?? []),
      ...binding.map((shift) => shift.note),
    ],
    outcomes: attack.outcomes[[index, ...effects].join(" ")],
  };
}

/** The supply that a battle takes unasked, if any. `columns` says what some variants come to. */
function drawn(field, open, asked, columns) {
  const near = open.filter(
    ({ source, group }) => source?.supplies && !asked.some((each) => each.group === group),
  );
  const serving = near.filter(({ source }) => field.helpers.has(source.unit));
  if (serving.length || !near.length) return serving.slice(0, 1);
  return columns(asked) === columns([...asked, near[0]]) ? [] : [near[0]];
}

/**
 * The odds if the enemy does nothing, and in `replies` those for each thing that he may do.
 * `label` names every column that it may come to, and says so if there are `doubts`.
 */
export function reckon(field, order) {
  const [{ attack }, armies] = [field, mustered(field, order)];
  const { replies = [], doubts = [] } = attack;
  const open = attack.variants.filter(
    ({ when, source }) => holds(when, armies) && (!source || field.serves(source, order)),
  );
  const asked = open.filter((each) => order.variants.includes(each.name));
  const fight = (...chosen) =>
    fought(attack, armies, [chosen, order.overrun ? replies : []].flat(2));
  const columns = (chosen) => [[], ...replies].map((reply) => fight(chosen, reply).column).join();
  const variants = [...asked, ...drawn(field, open, asked, columns)];
  const odds = fight(variants);
  const cases = replies
    .filter(({ when }) => !order.overrun && holds(when, armies))
    .map((reply) => ({ ...fight(variants, reply), label: reply.label }));
  const sources = variants.flatMap((each) => each.source ?? []);
  const unsure = doubts.filter(({ when }) => holds(when, armies)).map(({ note }) => note);
  const gambles = [...order.units, ...sources.map(({ unit }) => unit)].filter((id) =>
    field.marks.gambles.has(id),
  );
  const names = [...new Set([...cases, odds].map((each) => each.column))];
  return {
    ...odds,
    replies: cases,
    sources,
    gambles,
    doubts: unsure,
    label: names.join(" / ") + (unsure.length || gambles.length ? "?" : ""),
    possible: open.filter(({ needs }) => !needs || atLeast(odds.earned, needs)),
  };
}
