/** Checking a real table against its photo. */

import { button, fileButton, hint, row, section } from "../controls.js";
import { h } from "../dom.js";
import { adjustCorners, canAdjust, openPhoto } from "../photo/photo.js";
import { state } from "../state.js";
import { keepPhoto } from "../table.js";
import { say } from "../words.js";
import { findingList } from "./check.js";
import { tokens, tray } from "./pieces.js";

function closeCalls() {
  if (!state.doubts) return hint(say("Measuring…"));
  if (state.doubts.length) return findingList(state.doubts);
  return h("p", say("No gap is near enough to its limit to need it."));
}

export function photo() {
  const { photo, view } = state;
  const caveat = h(
    "p",
    say("A photo is good to about {error}. Put each piece over its base, not its roof.", {
      error: view.photoError,
    }),
  );
  if (!photo) {
    return [
      section(
        say("Check a real table"),
        h("p", say("Photograph it from high up, with all four corners in view. Then mark them.")),
        row(fileButton(say("Take or choose a photo"), openPhoto, "image/*")),
        caveat,
        hint(say("The photo stays in this browser.")),
      ),
    ];
  }
  return [
    section(
      say("Put the pieces over the photo"),
      caveat,
      row(
        button(say("Turn the photo"), () => keepPhoto({ ...photo, turns: (photo.turns + 1) % 4 })),
        canAdjust() && button(say("Adjust the corners"), adjustCorners),
        button(say("Remove the photo"), () => keepPhoto(null)),
      ),
    ),
    section(view.collection ?? say("Scenery"), tray(view)),
    tokens(view),
    section(say("Measure these with the tape"), closeCalls()),
  ];
}
