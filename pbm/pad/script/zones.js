// The enemy's zones of control as they stand, and how far hexes and lines of supply reach.

/** The hexes to which so many steps lead, by those that are `onward` from each. */
export function within(turn, starts, range, onward = (hex) => turn.hexes.get(hex).around) {
  const found = new Set(starts);
  let rim = [...found];
  for (let step = 0; step < range; step++) {
    rim = [...new Set(rim.flatMap(onward))].filter((hex) => !found.has(hex));
    for (const hex of rim) found.add(hex);
  }
  return found;
}

export function enemyZone({ turn, at }) {
  const { guards = {}, fixed = [] } = turn.zones ?? {};
  const standing = Object.keys(guards).filter((id) => at.has(id));
  return new Set([...fixed, ...standing.flatMap((id) => guards[id])]);
}

/** Whether a unit has a line to all of some others. Only its ends may be in an enemy zone. */
export function hasLine(crowd, id, range, others) {
  const [{ turn, at }, zone] = [crowd, enemyZone(crowd)];
  const cut = (hex) => zone.has(hex) || crowd.enemiesIn(hex).some((each) => each.escorts);
  const onward = (hex) =>
    hex !== at.get(id) && cut(hex)
      ? []
      : turn.hexes.get(hex).around.filter((near) => !turn.zones.barriers[hex]?.includes(near));
  const reached = within(turn, at.has(id) ? [at.get(id)] : [], range, onward);
  return others.every((other) => reached.has(at.get(other)));
}
