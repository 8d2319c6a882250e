/** Runs in the editor's page, while the mouse is pressed on a piece. */

const SPELL = 2000;

function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

async function framesDuring(step) {
  const start = await new Promise(requestAnimationFrame);
  let frames = 0;
  for (let now = start; now - start < SPELL; frames++) {
    step(now - start);
    now = await new Promise(requestAnimationFrame);
  }
  return frames;
}

/** The piece goes round in circles, with a new position in every frame. */
export async function measureDrag() {
  const [{ call }, { state }] = await Promise.all([import("/api.js"), import("/state.js")]);
  const trips = [];
  const idle = await framesDuring(() => {});
  for (let trip = 0; trip < 200; trip++) {
    const start = performance.now();
    await call("look");
    trips.push(performance.now() - start);
  }

  // A delay runs from a move of the pointer to the first verdict on that position or a later one.
  const [delays, send] = [[], window.fetch];
  let [moves, answered] = [[], []];
  window.fetch = (address, options) => {
    if (address.endsWith("trial")) [answered, moves] = [moves, []];
    return send(address, options);
  };
  let trial = null;
  Object.defineProperty(state, "trial", {
    get: () => trial,
    set(value) {
      trial = value;
      delays.push(...answered.splice(0).map((moved) => performance.now() - moved));
    },
  });

  const table = document.getElementById("table");
  const { x, y, width } = table.querySelector('[data-id="F"]').getBoundingClientRect();
  const dragging = await framesDuring((time) => {
    const [across, down] = [Math.cos, Math.sin].map((it) => 3 * width * it(time / 300));
    const move = { clientX: x + across, clientY: y + down, pointerId: 1, pointerType: "mouse" };
    moves.push(performance.now());
    table.dispatchEvent(new PointerEvent("pointermove", move));
  });
  return { frames: dragging / idle, roundTrip: median(trips), verdict: median(delays) };
}
