// Panning and zooming the map, by mouse, wheel, one finger or two.

// A pointer that strays further than this, in pixels, is dragging and not clicking.
const SLOP = 8;
const LARGEST = 4;
// Below this scale the counters are hard to read.
const LEGIBLE = 0.6;

export class Viewport {
  #pointers = new Map();
  #strayed = 0;
  scale = 1;
  left = 0;
  top = 0;

  /** `paper` covers the map's `box`, and is moved about inside `frame`. `tap` gets each click. */
  constructor(frame, paper, box, tap) {
    Object.assign(this, { frame, paper, box });
    frame.onpointerdown = (event) => this.#press(event);
    frame.onpointermove = (event) => this.#drag(event);
    frame.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    frame.onpointerup = (event) => {
      if (this.#pointers.delete(event.pointerId) && this.#strayed < SLOP) tap(event);
    };
    frame.onwheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      this.zoom(Math.exp(-Math.max(-100, Math.min(100, pixels)) / 500), this.#inFrame(event));
    };
  }

  #inFrame({ clientX, clientY }) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #middle() {
    return { x: this.frame.clientWidth / 2, y: this.frame.clientHeight / 2 };
  }

  /** Where on the map a pointer is. */
  onMap(event) {
    const { x, y } = this.#inFrame(event);
    return {
      x: (x - this.left) / this.scale + this.box[0],
      y: (y - this.top) / this.scale + this.box[1],
    };
  }

  #onScreen({ x, y }) {
    return {
      x: (x - this.box[0]) * this.scale + this.left,
      y: (y - this.box[1]) * this.scale + this.top,
    };
  }

  #press(event) {
    if (event.button) return;
    this.#strayed = this.#pointers.size ? Infinity : 0;
    this.#pointers.set(event.pointerId, this.#inFrame(event));
    if (event.isTrusted) this.frame.setPointerCapture(event.pointerId);
  }

  #drag(event) {
    const [before, now] = [this.#pointers.get(event.pointerId), this.#inFrame(event)];
    if (!before) return;
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    this.#strayed = Math.max(this.#strayed, apart(before, now));
    if (this.#strayed < SLOP) return;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((each) => each !== now);
    if (other) this.zoom(apart(now, other) / (apart(before, other) || 1), other);
    const share = other ? 0.5 : 1;
    this.pan((now.x - before.x) * share, (now.y - before.y) * share);
  }

  /** The middle of the frame never leaves the map. */
  pan(dx, dy) {
    const [middle, [, , width, height]] = [this.#middle(), this.box];
    const within = (value, most, size) => Math.min(most, Math.max(most - size * this.scale, value));
    this.left = within(this.left + dx, middle.x, width);
    this.top = within(this.top + dy, middle.y, height);
    Object.assign(this.paper.style, {
      width: `${width * this.scale}px`,
      height: `${height * this.scale}px`,
      transform: `translate(${Math.round(this.left)}px, ${Math.round(this.top)}px)`,
    });
  }

  #fitting() {
    return Math.min(this.frame.clientWidth / this.box[2], this.frame.clientHeight / this.box[3]);
  }

  #smallest() {
    return Math.min(1, this.#fitting());
  }

  zoom(factor, about = this.#middle()) {
    const change = Math.min(LARGEST, Math.max(this.#smallest(), this.scale * factor)) / this.scale;
    this.scale *= change;
    this.pan((about.x - this.left) * (1 - change), (about.y - this.top) * (1 - change));
  }

  showAll() {
    const [x, y, width, height] = this.box;
    // A small board is enlarged, but leaves room for the buttons over it.
    this.scale = Math.max(this.#smallest(), Math.min(2, 0.85 * this.#fitting()));
    this.centreOn({ x: x + width / 2, y: y + height / 2 });
  }

  /** Shows all of some spots with a `rim` round them, unless they are too far apart to read. */
  showTogether(spots, rim) {
    const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
    const span = (values) => Math.max(...values) - Math.min(...values) + 2 * rim;
    const half = (values) => (Math.max(...values) + Math.min(...values)) / 2;
    const scale = Math.min(this.frame.clientWidth / span(xs), this.frame.clientHeight / span(ys));
    if (scale < LEGIBLE) return;
    this.scale = Math.min(1.5, scale);
    this.centreOn({ x: half(xs), y: half(ys) });
  }

  centreOn(spot) {
    const [middle, { x, y }] = [this.#middle(), this.#onScreen(spot)];
    this.pan(middle.x - x, middle.y - y);
  }

  /** Brings a spot to the middle, unless it is well in view already. */
  reveal(spot) {
    const [middle, { x, y }] = [this.#middle(), this.#onScreen(spot)];
    const off = Math.max(Math.abs(x / middle.x - 1), Math.abs(y / middle.y - 1));
    if (off > 0.8) this.centreOn(spot);
  }
}
