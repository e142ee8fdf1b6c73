// The keys that do what the pointer does.

import { byId } from "./dom.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Enter clicks the hex under the cursor: each time on its next unit, if one is in hand. */
function enter(pad) {
  const [{ cursor }, chosen] = [pad.board, pad.tool?.chosen ?? []];
  const units = pad.plan.crowd.in(cursor);
  const next = units[units.findLastIndex((unit) => chosen.includes(unit.id)) + 1];
  pad.click(cursor, (next ?? units.at(-1))?.id);
}

function onMap(pad, { key, shiftKey }) {
  const [{ board, tool }, [dx, dy] = []] = [pad, DIRECTIONS[key]];
  if (dx !== undefined) {
    return () => (shiftKey ? board.view.pan(-120 * dx, -120 * dy) : board.step(dx, dy));
  }
  if (/^[1-9]$/.test(key)) return () => pad.use(pad.tools[key - 1] ?? tool);
  return {
    enter: () => enter(pad),
    " ": () => enter(pad),
    escape: () => tool.letGo(),
    delete: () => tool.takeBack(),
    backspace: () => tool.takeBack(),
    n: () => pad.nextUnit(),
    "+": () => board.view.zoom(1.25),
    "=": () => board.view.zoom(1.25),
    "-": () => board.view.zoom(0.8),
    0: () => board.view.showAll(),
  }[key.toLowerCase()];
}

function withControl({ draft }, { key, shiftKey }) {
  const redo = () => draft.redo();
  return { z: shiftKey ? redo : () => draft.undo(), y: redo }[key.toLowerCase()];
}

export function listenToKeys(pad) {
  document.onkeydown = (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const atMap = pad.board && [byId("map"), document.body].includes(event.target);
    const controlled = event.ctrlKey || event.metaKey;
    const action = controlled ? withControl(pad, event) : atMap && onMap(pad, event);
    if (!action) return;
    event.preventDefault();
    if (!controlled) byId("map").classList.add("keyed");
    pad.act(action);
  };
}
