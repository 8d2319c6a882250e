/** The tray, and the list of what stands on the table. */

import { reachOf } from "../board/geometry.js";
import { TRAY_PIECE } from "../board/pointers.js";
import { button, fileButton, hint, row, section } from "../controls.js";
import { h, memoized } from "../dom.js";
import { add, goOnWith } from "../editing.js";
import { upload } from "../files.js";
import { openDialog, state } from "../state.js";
import { say } from "../words.js";

/** @import {Child} from "../dom.js" */
/** @import {Art, View} from "../types.js" */

/**
 * @param {Art} art
 * @param {number} picture
 * @param {number} least Inches that it shows, at least, to each side. Small pieces look small.
 */
function thumbnail(art, picture, least) {
  const [across, up] = reachOf(art.outlines[picture]).map(
    (it) => Math.max(it, least) * art.scale + 1,
  );
  const viewBox = `${-across} ${-up} ${2 * across} ${2 * up}`;
  return h("svg", { viewBox, "aria-hidden": true }, h("use", { href: `#picture-${picture}` }));
}

/**
 * @param {{tray: number} | {player: string | null, kind: string}} what
 * @param {Child[]} content
 */
function trayButton(what, content, isUsedUp = false) {
  /** @param {DragEvent} event */
  const ondragstart = ({ dataTransfer, currentTarget }) => {
    const picture = /** @type {Element} */ (currentTarget).children[0];
    dataTransfer?.setData(TRAY_PIECE, JSON.stringify(what));
    dataTransfer?.setDragImage(picture, picture.clientWidth / 2, picture.clientHeight / 2);
  };
  const props = { draggable: String(!isUsedUp), disabled: isUsedUp, ondragstart };
  return button(content, () => add(what), props);
}

export const tray = memoized((/** @type {View} */ view) =>
  h(
    "div.tray",
    view.tray.map(({ name, about, picture, left }, number) => {
      const count = left !== null && h("em", say("Left: {n}", { n: left }));
      const words = h("span", h("strong", name), h("small", about), count);
      return trayButton({ tray: number }, [thumbnail(view.art, picture, 2), words], left === 0);
    }),
  ),
);

/** @param {View} view */
export function tokens({ tokens, scenario, art }) {
  const buttons = tokens.map(({ owner, kind, picture }) => {
    const player = scenario.players.find((it) => it.id === owner)?.name;
    const name = player ? say("{player}’s token", { player }) : say("Token");
    const words = h("span", h("strong", name), h("small", kind));
    return trayButton({ player: owner, kind }, [thumbnail(art, picture, 1), words]);
  });
  return buttons.length > 0 && section(say("Tokens"), h("div.tray", buttons));
}

export function pieces() {
  const { view } = state;
  const own = view.items.filter((item) => item.group !== "objectives");
  const standing = own.map(({ id, name }) =>
    button(name, () => goOnWith(id, true), { "aria-pressed": id === state.selected }),
  );
  return [
    section(
      view.collection ?? say("Scenery"),
      row(
        fileButton(say("Load your scenery"), (file) => upload(file, { kind: "collection" })),
        button(say("Make a piece"), () => openDialog({ name: "piece", shape: "rect" })),
      ),
      tray(view),
      !view.collection &&
        hint(
          say(
            "These are samples. Your own can come from a spreadsheet, with a name, a width, a depth and a count in each row.",
          ),
        ),
    ),
    tokens(view),
    standing.length > 0 && section(say("On the table"), h("div.chips", standing)),
  ];
}
