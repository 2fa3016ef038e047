// Animation. Nothing moves until the reader asks, and under reduced motion it ends at once.

import labels from "../labels.js";
import { button } from "./controls.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Call `onFrame` with a share that rises to 1. Returns a function that stops it early. */
export function animate(milliseconds, onFrame) {
  const start = performance.now();
  let request;
  function frame() {
    const share = Math.min(1, (performance.now() - start) / milliseconds);
    if (share < 1 && !reducedMotion.matches) request = requestAnimationFrame(frame);
    onFrame(reducedMotion.matches ? 1 : share);
  }
  frame();
  return () => cancelAnimationFrame(request);
}

/** A Play button that counts from `current()` to `last`. A whole run takes `milliseconds`. */
export function player({ last, current, onStep, milliseconds }) {
  let stop = null;
  function pause() {
    stop?.();
    stop = null;
    node.textContent = labels.widgets.play;
  }
  function play() {
    const first = current() === last ? 0 : current();
    node.textContent = labels.widgets.pause;
    stop = animate(milliseconds * (last - first) / last, (share) => {
      const step = Math.ceil(first + share * (last - first));
      if (step !== current()) onStep(step);
      if (share === 1) queueMicrotask(pause); // after `stop` is set, even if this is the first frame
    });
  }
  const { node } = button("play", labels.widgets.play, () => stop ? pause() : play());
  return { node, pause };
}
