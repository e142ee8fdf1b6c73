// A battle's odds and chances, by the strengths, tests and tables of a turn file.

/** `test` is described in pbm/pad/shapes.py. */
function holds([word, ...rest], battle, unit) {
  const group = (name) => {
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
  const multiply = (strength, { times, over }) => Math.ceil((strength * times) / over);
  const strength = factors.reduce(multiply, unit.strength);
  const notes = strength === unit.strength ? [] : factors.map((factor) => factor.note);
  return { id: unit.id, strength, notes };
}

/** `at` says where each of the `units` attacks the `hexes` from. */
export function reckon(attack, at, { units, hexes, variants }) {
  const fighter = (id, ...more) => {
    const { strength, tags } = attack.fighters[id];
    return { id, strength, tags: [...tags, ...more] };
  };
  const battle = {
    attackers: units.map((id) => fighter(id, "attacking")),
    defenders: hexes.flatMap((hex) => attack.defenders[hex]).map((id) => fighter(id)),
    pairs: units.flatMap((id) => hexes.map((hex) => ({ tags: attack.fronts[at.get(id)][hex] }))),
  };
  const possible = attack.variants.filter((variant) => holds(variant.when, battle));
  battle.variants = variants.filter((name) => possible.some((each) => each.name === name));
  const [attackers, defenders] = [battle.attackers, battle.defenders].map((side) =>
    side.map((unit) => weighed(attack, battle, unit)),
  );
  const [force, resistance] = [attackers, defenders].map((side) =>
    side.reduce((sum, unit) => sum + unit.strength, 0),
  );
  const column = Math.max(
    0,
    attack.columns.findLastIndex(([a, d]) => force * d >= a * resistance),
  );
  const effects = attack.effects.map((list) => list.findIndex(({ when }) => holds(when, battle)));
  return {
    attackers,
    defenders,
    force,
    resistance,
    possible,
    column: attack.columns[column].join(":"),
    effects: effects.flatMap((index, list) => attack.effects[list][index]?.note ?? []),
    outcomes: attack.outcomes[[column, ...effects].join(" ")],
  };
}
