/** Drawing is most of what a page costs, so once it has loaded it draws only while its user acts or is checked. */

let asleep = false;
const frames: FrameRequestCallback[] = [];
let isTrackerOwed = false;

/** All is still computed and put in the page, but the browser lays none of it out, and WebGL draws nothing. */
export function drawLittle() {
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = ".application, .ultenor, .shell, .sidebar-tab { display: none !important }";
  PIXI.Renderer.prototype.render = () => undefined;

  // As a tab in the background, it gets no frames.
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (run) => (asleep ? -frames.push(run) : request(run));
  const render = ui.combat.render.bind(ui.combat);
  ui.combat.render = async (...args) => {
    if (asleep) isTrackerOwed = true;
    return asleep ? ui.combat : render(...args);
  };
  asleep = true;
}

export async function whileAwake<T>(work: () => Promise<T>, { tracker = false } = {}): Promise<T> {
  const before = asleep;
  asleep = false;
  try {
    for (const run of frames.splice(0)) requestAnimationFrame(run);
    if (tracker && isTrackerOwed) {
      isTrackerOwed = false;
      await ui.combat.render();
    }
    return await work();
  } finally {
    asleep = before;
  }
}
