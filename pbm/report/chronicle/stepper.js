// Shows one leaf of the chronicle at a time. Without this script, and in print, all are shown.
const book = document.getElementById("turns");
const leaves = [...book.querySelectorAll(".leaf")];
const [back, forward, slider, list] = ["back", "forward", "slider", "list"].map((id) =>
  document.getElementById(id),
);
let shown = 0;

function show(number) {
  shown = Math.max(0, Math.min(leaves.length - 1, number));
  for (const leaf of leaves) leaf.classList.toggle("shown", leaf === leaves[shown]);
  slider.value = shown;
  slider.setAttribute("aria-valuetext", leaves[shown].dataset.title);
  list.selectedIndex = shown;
  // A button that is disabled outright would drop the keyboard's focus.
  back.setAttribute("aria-disabled", shown === 0);
  forward.setAttribute("aria-disabled", shown === leaves.length - 1);
  // On a phone the map is wider than the screen, and its middle matters most.
  for (const frame of leaves[shown].querySelectorAll(".frame")) {
    frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
  }
}

function turnTo(number) {
  show(number);
  book.scrollIntoView();
  try {
    history.replaceState(null, "", `#${leaves[shown].id}`);
  } catch {
    // Safari limits how often the address may change, and the leaf is shown all the same.
  }
}

function followAddress() {
  const number = leaves.findIndex((leaf) => `#${leaf.id}` === location.hash);
  if (number >= 0) turnTo(number);
}

list.append(...leaves.map((leaf) => new Option(leaf.dataset.title)));
slider.max = leaves.length - 1;
back.addEventListener("click", () => turnTo(shown - 1));
forward.addEventListener("click", () => turnTo(shown + 1));
slider.addEventListener("input", () => turnTo(Number(slider.value)));
list.addEventListener("change", () => turnTo(list.selectedIndex));
window.addEventListener("hashchange", followAddress);
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!by || modified || event.target === slider || event.target === list) return;
  event.preventDefault();
  turnTo(shown + by);
});
book.classList.add("stepping");
show(0);
followAddress();
